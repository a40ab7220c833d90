//! The `serde` feature. The shapes are listed in the README.

use serde::ser::{SerializeSeq, SerializeStruct};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::{Board, Cell, Reach, Route};

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let pair = self.row.checked_add(1).zip(self.column.checked_add(1));
        pair.ok_or_else(|| ser::Error::custom("the cell is on no board"))?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Deserialize::deserialize(deserializer)? {
            (row @ 1_usize.., column @ 1_usize..) => Ok(Self::new(row - 1, column - 1)),
            _ => Err(de::Error::custom("rows and columns are counted from 1")),
        }
    }
}

/// A board before it is checked.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Board")]
struct PlainBoard {
    rows: Vec<String>,
    start: Cell,
    goal: Cell,
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = self.to_string().lines().map(String::from).collect();
        PlainBoard { rows, start: self.start(), goal: self.goal() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let PlainBoard { rows, start, goal } = PlainBoard::deserialize(deserializer)?;
        let digits = rows.join("\n") + "\n";
        let mut board: Self = digits.parse().map_err(de::Error::custom)?;
        if board.to_string() != digits {
            return Err(de::Error::custom("each row is a string of 1 and 0"));
        }
        board.set_ends(start, goal).map_err(de::Error::custom)?;
        Ok(board)
    }
}

/// Cells that are written as they are worked out, since there may be many millions.
struct Cells<I>(I);

impl<I: Iterator<Item = Cell> + Clone> Serialize for Cells<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Binary formats need the number first.
        let mut list = serializer.serialize_seq(Some(self.0.clone().count()))?;
        self.0.clone().try_for_each(|cell| list.serialize_element(&cell))?;
        list.end()
    }
}

impl Serialize for Route {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // `8` rather than `8.0`, which some readers of JSON will not take for a whole number.
        let is_whole = serializer.is_human_readable() && self.length() == self.steps().len() as f64;
        let mut route = serializer.serialize_struct("Route", 2)?;
        if is_whole {
            route.serialize_field("length", &self.steps().len())?;
        } else {
            route.serialize_field("length", &self.length())?;
        }
        route.serialize_field("cells", &Cells(self.cells()))?;
        route.end()
    }
}

impl Serialize for Reach {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut reach = serializer.serialize_struct("Reach", 2)?;
        reach.serialize_field("closest", &self.closest())?;
        reach.serialize_field("cells", &Cells(self.cells()))?;
        reach.end()
    }
}
