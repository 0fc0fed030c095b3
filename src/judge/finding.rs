//! What the checker has to say about an answer.

use super::causes::Diagnosis;
use crate::page::{Block, Diagram};

#[derive(Clone)]
pub struct Finding {
    pub kind: Kind,
    /// A note is worth knowing, but the answer still passes.
    pub is_fault: bool,
    pub message: String,
    pub diagnosis: Diagnosis,
    pub diagrams: Vec<Diagram>,
    /// The line of the learner's source at the first wrong step.
    pub line: Option<usize>,
    /// What watching the program showed.
    pub watched: Option<String>,
    /// The boards and the source that go with that.
    pub shown: Vec<Block>,
}

impl Finding {
    pub fn fault(kind: Kind, message: impl ToString) -> Finding {
        let (message, diagnosis) =
            (message.to_string(), Diagnosis::Unknown);
        let (diagrams, line, watched, shown) = Default::default();
        Finding {
            kind,
            is_fault: true,
            message,
            diagnosis,
            diagrams,
            line,
            watched,
            shown,
        }
    }

    pub fn note(kind: Kind, message: impl ToString) -> Finding {
        Finding { is_fault: false, ..Finding::fault(kind, message) }
    }

    pub fn drawn(mut self, diagram: Diagram) -> Finding {
        self.diagrams.push(diagram);
        self
    }

    /// The message, with what watching showed.
    pub fn in_words(&self) -> String {
        match &self.watched {
            Some(words) => format!("{} {words}", self.message),
            None => self.message.clone(),
        }
    }
}

/// Declares each kind beside its name in JSON, which is a promise.
macro_rules! kinds {
    ($($kind:ident $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Kind { $($kind,)* }

        impl Kind {
            pub fn name(self) -> &'static str {
                match self { $(Kind::$kind => $name,)* }
            }
        }
    };
}

kinds! {
    AllStarts "all-starts",
    CaseAssumed "case-assumed",
    Crash "crash",
    LeftChildren "left-children",
    Miscount "miscount",
    Misnumbered "misnumbered",
    Missing "missing",
    NoFixedOrder "no-fixed-order",
    NoTourExists "no-tour-exists",
    NotAJump "not-a-jump",
    NotClosed "not-closed",
    NotFarthest "not-farthest",
    WrongLength "wrong-length",
    NotFewest "not-fewest",
    NotWatched "not-watched",
    OffBoard "off-board",
    Order "order",
    Prompts "prompts",
    Repeated "repeated",
    SquareTwice "square-twice",
    StoppedEarly "stopped-early",
    Timeout "timeout",
    TooMuchOutput "too-much-output",
    TourExists "tour-exists",
    Unfinished "unfinished",
    Unreadable "unreadable",
    Unwritten "unwritten",
    WrongCount "wrong-count",
    WrongWord "wrong-kind",
    WrongName "wrong-name",
    WrongSize "wrong-size",
    WrongStart "wrong-start",
}
