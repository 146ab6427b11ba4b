//! The rows on a database's pages. SQLite finds a row only through the pages above it, and gives up
//! at the first bad one. The layout is at <https://sqlite.org/fileformat2.html#b_tree_pages>.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rusqlite::types::Value;

use super::pages::{Page, Pages};
use crate::store::log::{PAGE, word};

/// Where the battles' tables and indexes begin, since they were the first things made.
const ROOTS: RangeInclusive<u32> = 2..=9;
/// The widths of the tables that begin wherever their migrations found room.
pub(super) const BELONGING: usize = 4;
pub(super) const EVENT: usize = 6;
const INDEX_BRANCH: u8 = 2;
const TABLE_BRANCH: u8 = 5;
const INDEX_LEAF: u8 = 10;
const TABLE_LEAF: u8 = 13;

pub(super) enum Row {
    OfTable(Vec<Value>),
    OfIndex(Vec<Value>),
}

/// Gives every row that can be read: first those that the roots lead to, and then those on the other
/// pages. Of these only the belongings and events count, unless the way to some battle was cut.
pub(super) fn each_row<E>(
    pages: &Pages,
    mut take: impl FnMut(Row) -> Result<(), E>,
) -> Result<(), E> {
    let (mut ahead, mut seen, mut is_cut) = (Vec::from_iter(ROOTS), HashSet::new(), false);
    while let Some(number) = ahead.pop() {
        match pages.get(number).filter(|_| seen.insert(number)).and_then(Node::of) {
            Some(node) => {
                ahead.extend(node.children());
                node.rows(pages).try_for_each(&mut take)?;
            }
            None => is_cut = true,
        }
    }
    seen.extend(pages.free());
    let counts = |row: &Row| {
        is_cut || matches!(row, Row::OfTable(it) if matches!(it.len(), BELONGING | EVENT))
    };
    let strays = pages.numbers().filter(|it| !seen.contains(it));
    for node in strays.filter_map(|it| Node::of(pages.get(it)?)) {
        node.rows(pages).filter(counts).try_for_each(&mut take)?;
    }
    Ok(())
}

/// A page of a table or of an index.
struct Node(Page);

impl Node {
    fn of(page: Page) -> Option<Self> {
        let kinds = [INDEX_BRANCH, TABLE_BRANCH, INDEX_LEAF, TABLE_LEAF];
        kinds.contains(&page[0]).then_some(Self(page))
    }

    const fn is_branch(&self) -> bool {
        matches!(self.0[0], INDEX_BRANCH | TABLE_BRANCH)
    }

    /// Each from its start to the end of the page.
    fn cells(&self) -> impl Iterator<Item = &[u8]> {
        let count = u16::from_be_bytes([self.0[3], self.0[4]]);
        let (starts, _) = self.0[if self.is_branch() { 12 } else { 8 }..].as_chunks();
        let starts = starts.iter().take(count.into());
        starts.filter_map(|start| self.0.get(usize::from(u16::from_be_bytes(*start))..))
    }

    fn children(&self) -> Vec<u32> {
        let all = self.cells().map(|cell| word(cell, 0)).chain([word(&self.0, 8)]);
        if self.is_branch() { all.collect() } else { Vec::new() }
    }

    fn rows(&self, pages: &Pages) -> impl Iterator<Item = Row> {
        self.cells().filter_map(move |mut cell| match self.0[0] {
            TABLE_LEAF => {
                let (size, _rowid) = (varint(&mut cell)?, varint(&mut cell)?);
                Some(Row::OfTable(values(&payload(cell, size, pages)?)?))
            }
            // The entries of our indexes are short, and so wholly on their page.
            INDEX_LEAF | INDEX_BRANCH => {
                cell = cell.get(if self.is_branch() { 4 } else { 0 }..)?;
                let size = varint(&mut cell)?;
                Some(Row::OfIndex(values(cell.get(..size)?)?))
            }
            _ => None,
        })
    }
}

/// A long row begins in its cell, and goes on through a chain of pages.
fn payload(cell: &[u8], size: usize, pages: &Pages) -> Option<Vec<u8>> {
    const MOST_IN_CELL: usize = PAGE - 35;
    const LEAST_IN_CELL: usize = (PAGE - 12) * 32 / 255 - 23;
    if size <= MOST_IN_CELL {
        return Some(cell.get(..size)?.to_vec());
    }
    let in_cell = LEAST_IN_CELL + (size - LEAST_IN_CELL) % (PAGE - 4);
    let in_cell = if in_cell <= MOST_IN_CELL { in_cell } else { LEAST_IN_CELL };
    let (mut bytes, mut next) = (cell.get(..in_cell)?.to_vec(), word(cell, in_cell));
    let mut seen = HashSet::new();
    while bytes.len() < size {
        let page = pages.get(next).filter(|_| seen.insert(next))?;
        bytes.extend(&page[4..PAGE.min((size - bytes.len()).saturating_add(4))]);
        next = word(&page, 0);
    }
    Some(bytes)
}

/// A row is a list of kinds and then the values. We store no fractions.
fn values(row: &[u8]) -> Option<Vec<Value>> {
    let (mut kinds, mut body) = row.split_at_checked(varint(&mut &*row)?)?;
    varint(&mut kinds)?;
    let mut values = Vec::new();
    while !kinds.is_empty() {
        values.push(match varint(&mut kinds)? {
            0 => Value::Null,
            kind @ 1..=6 => {
                let (first, rest) =
                    body.split_off(..[1, 2, 3, 4, 6, 8][kind - 1])?.split_first()?;
                let first = i64::from(first.cast_signed());
                Value::Integer(rest.iter().fold(first, |sum, &it| (sum << 8) | i64::from(it)))
            }
            8 => Value::Integer(0),
            9 => Value::Integer(1),
            kind @ 12.. => match body.split_off(..(kind - 12) / 2)?.to_vec() {
                bytes if kind % 2 == 0 => Value::Blob(bytes),
                bytes => {
                    Value::Text(String::from_utf8(bytes).ok().filter(|it| !it.contains('\0'))?)
                }
            },
            _ => return None,
        });
    }
    Some(values)
}

/// No number of ours is large enough to need the ninth byte.
fn varint(bytes: &mut &[u8]) -> Option<usize> {
    let length = bytes.iter().take(8).position(|it| *it < 0x80)? + 1;
    let digits = bytes.split_off(..length)?.iter();
    digits.fold(0_u64, |sum, it| (sum << 7) | u64::from(it & 0x7f)).try_into().ok()
}
