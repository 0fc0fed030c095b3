//! What the checker has to say about an answer.

use super::causes::Diagnosis;
use crate::page::Diagram;

#[derive(Clone)]
pub struct Finding {
    pub kind: Kind,
    /// A note is worth knowing, but the answer still passes.
    pub is_fault: bool,
    pub message: String,
    pub diagnosis: Diagnosis,
    pub diagram: Option<Diagram>,
}

impl Finding {
    pub fn fault(kind: Kind, message: impl ToString) -> Finding {
        let (message, diagnosis) =
            (message.to_string(), Diagnosis::Unknown);
        Finding { kind, is_fault: true, message, diagnosis, diagram: None }
    }

    pub fn note(kind: Kind, message: impl ToString) -> Finding {
        Finding { is_fault: false, ..Finding::fault(kind, message) }
    }

    pub fn drawn(self, diagram: Diagram) -> Finding {
        Finding { diagram: Some(diagram), ..self }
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
