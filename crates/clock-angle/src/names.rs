//! `Display` and `FromStr` for the small enums, from one list of names.

use core::fmt;
use core::str::FromStr;

use crate::{HourHand, Notation};

/// A text that names no variant of an enum. Its message lists the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of {0:?}")]
pub struct ParseNameError(&'static [&'static str]);

macro_rules! names {
    ($enum:ty { $($variant:ident: $name:literal),+ }) => {
        impl fmt::Display for $enum {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(match self { $(Self::$variant => $name),+ })
            }
        }

        impl FromStr for $enum {
            type Err = ParseNameError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                match text.trim() {
                    $(text if text.eq_ignore_ascii_case($name) => Ok(Self::$variant),)+
                    _ => Err(ParseNameError(&[$($name),+])),
                }
            }
        }
    };
}

names!(HourHand { Fixed: "fixed", Moving: "moving" });
names!(Notation { TwelveHour: "12h", TwentyFourHour: "24h" });
#[cfg(feature = "worksheet")]
names!(crate::WorksheetKind {
    Angle: "angle",
    Draw: "draw",
    When: "when",
    Mirror: "mirror",
    Mixed: "mixed",
    Exact: "exact"
});
