//! The roles of a table's columns, while they are being decided.

use super::column::{Column, labels, named};
use super::list::List;
use crate::read::reading::Notes;
use crate::read::{ReadError, ReadOptions};
use crate::tables::layout::Role;

pub(super) struct Draft<'a> {
    pub(super) list: &'a List<'a>,
    pub(super) options: &'a ReadOptions,
    pub(super) notes: &'a mut Notes,
    /// The roles that are decided, in order; `None` where the options say that no column has one.
    roles: Vec<(Role, Option<&'a Column<'a>>)>,
    /// The column that numbers the rows as days or stages.
    pub(super) days: Option<&'a Column<'a>>,
    /// What stands between the names in the column of [`Role::Stage`].
    pub(super) joint: Option<&'static str>,
}

impl<'a> Draft<'a> {
    /// Starts from the roles that the options give. Of two for one role, the later counts.
    pub(super) fn new(
        list: &'a List<'a>,
        options: &'a ReadOptions,
        notes: &'a mut Notes,
    ) -> Result<Self, ReadError> {
        let names = options.name_column.as_ref().map(|name| (Role::Name, Some(name)));
        let given = options.columns.iter().map(|(role, name)| (*role, name.as_ref()));
        let days = list.columns.iter().find(|column| column.holds_days());
        let mut draft = Self { list, options, notes, roles: Vec::new(), days, joint: None };
        for (role, name) in names.into_iter().chain(given) {
            let column = name.map(|name| named(&list.columns, name)).transpose()?;
            let side = usize::from(matches!(role, Role::Descent | Role::TotalDescent));
            let half = list.halves.as_ref().map(|halves| &halves[side]);
            let half = half.filter(|half| column.is_some_and(|it| it.index == half.index));
            draft.give(role, half.or(column));
        }
        Ok(draft)
    }

    /// Gives a role to a column, and takes it from any other. Only notes have several columns.
    pub(super) fn give(&mut self, role: Role, column: Option<&'a Column<'a>>) {
        self.roles.retain(|it| it.0 != role || role == Role::Note && column.is_some());
        self.roles.insert(self.roles.partition_point(|it| it.0 <= role), (role, column));
    }

    pub(super) fn get(&self, role: Role) -> Option<&'a Column<'a>> {
        self.roles.iter().find(|it| it.0 == role)?.1
    }

    /// The first of these roles that has a column.
    pub(super) fn first_of(&self, roles: &[Role]) -> Option<(Role, &'a Column<'a>)> {
        roles.iter().find_map(|&role| Some((role, self.get(role)?)))
    }

    pub(super) fn is_open(&self, role: Role) -> bool {
        self.roles.iter().all(|it| it.0 != role)
    }

    /// Gives a role to a column, unless the role is decided.
    pub(super) fn offer(&mut self, role: Role, column: Option<&'a Column<'a>>) {
        if column.is_some() && self.is_open(role) {
            self.give(role, column);
        }
    }

    /// Takes a role from its column.
    pub(super) fn take(&mut self, role: Role) -> Option<&'a Column<'a>> {
        self.get(role).inspect(|_| self.roles.retain(|it| it.0 != role))
    }

    pub(super) fn used(&self) -> impl Iterator<Item = (Role, &'a Column<'a>)> {
        self.roles.iter().filter_map(|&(role, column)| Some((role, column?)))
    }

    pub(super) fn uses(&self, column: &Column) -> bool {
        self.used().any(|(_, used)| used.index == column.index)
    }

    /// The columns that have content and no role yet.
    pub(super) fn free(&self) -> Vec<&'a Column<'a>> {
        self.list.columns.iter().filter(|column| !column.is_empty() && !self.uses(column)).collect()
    }

    /// The first free column that passes the test.
    pub(super) fn find_free(&self, test: impl Fn(&Column<'a>) -> bool) -> Option<&'a Column<'a>> {
        self.free().into_iter().find(|column| test(column))
    }

    pub(super) fn has_header(&self) -> bool {
        self.list.header.is_some()
    }

    /// Warns of a guess, and names the `flags` that settle it.
    pub(super) fn doubt(&mut self, guess: &str, flags: &str) {
        self.notes.warn(format!("{guess}; settle it with {flags}"));
    }

    /// Warns of a guess between two roles for a column.
    pub(super) fn doubt_role(&mut self, guess: &str, column: &Column, [one, other]: [Role; 2]) {
        let flag = column.flag();
        self.doubt(guess, &format!("--column {one}={flag} or --column {other}={flag}"));
    }

    /// The error that no column holds `what`.
    pub(super) fn lacks(&self, what: &'static str) -> ReadError {
        let columns = labels(&self.list.columns);
        if self.has_header() {
            ReadError::MissingColumn { what, columns }
        } else {
            ReadError::NoChart
        }
    }
}

/// Keeps the columns that pass the test, unless none does.
pub(super) fn prefer<'a>(columns: &mut Vec<&Column<'a>>, test: impl Fn(&Column<'a>) -> bool) {
    if columns.len() > 1 && columns.iter().any(|column| test(column)) {
        columns.retain(|column| test(column));
    }
}
