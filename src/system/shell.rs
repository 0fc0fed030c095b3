//! Commands as a person would type them, on this system.

/// One word. Both cmd and PowerShell take double quotes, and no escapes.
pub fn quoted(word: &str) -> String {
    if !cfg!(windows) {
        return shlex::try_quote(word)
            .map_or_else(|_| "?".into(), String::from);
    }
    let is_plain = |c: char| c.is_alphanumeric() || r"\/.:_-".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else {
        format!("\"{}\"", word.replace('"', "\"\""))
    }
}
