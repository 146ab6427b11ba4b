//! One sheet of a workbook, as a person sees it.

use std::collections::BTreeMap;

use brick_text::Problem;
use calamine::{DataRef, Dimensions};

use super::cells::{is_dash, is_number};
use super::workbook::{Book, damaged, too_large};
use super::{MOST_COLUMNS, Row, check_extent};
use crate::MOST_BYTES;

/// Stands for a cell that is no number or text.
const ODD: &str = "…";

struct Sheet {
    /// By line.
    rows: BTreeMap<usize, Row>,
    /// For more text: any number of cells may share one long string.
    room: usize,
}

/// Cell by cell: a range would be as large as the sheet's farthest cell makes it.
pub(super) fn read(book: &mut Book, name: &str, uncalculated: bool) -> Result<Vec<Row>, Problem> {
    let merged = book.merge_cells_by_sheet_name(name).map_err(damaged)?;
    let mut reader = book.worksheet_cells_reader(name).map_err(damaged)?;
    let mut sheet = Sheet { rows: BTreeMap::new(), room: MOST_BYTES };
    while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
        let is_formula = cell.formula.is_some();
        let content = match words_of(cell.value, is_formula) {
            // What such a workbook holds in place of a result.
            Ok(words) if is_formula && uncalculated && ["", "0"].contains(&words.as_str()) => {
                Err("cell-without-value")
            }
            content => content,
        };
        sheet.put(cell.pos.0 as usize + 1, cell.pos.1 as usize, content)?;
    }
    merged.iter().try_for_each(|area| sheet.spread(area))?;
    Ok(sheet.rows.into_values().collect())
}

impl Sheet {
    fn put(
        &mut self,
        line: usize,
        column: usize,
        content: Result<String, &'static str>,
    ) -> Result<(), Problem> {
        let odd = content.as_ref().err().map(|&code| (column, code));
        let words = content.unwrap_or_else(|_| ODD.to_owned());
        self.room = self.room.checked_sub(words.len()).ok_or_else(too_large)?;
        if words.trim().is_empty() {
            return Ok(());
        }
        let count = self.rows.len() + usize::from(!self.rows.contains_key(&line));
        check_extent(line, count, column + 1)?;
        let row = self.rows.entry(line).or_insert(Row { line, cells: Vec::new(), odd: Vec::new() });
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = words;
        row.odd.retain(|it| it.0 != column);
        row.odd.extend(odd);
        Ok(())
    }

    /// Gives a merged cell's value to every row that it spans. Only a number or a dash goes
    /// across as well: words across several columns are a heading.
    fn spread(&mut self, Dimensions { start, end }: &Dimensions) -> Result<(), Problem> {
        let (top, left) = (start.0 as usize + 1, start.1 as usize);
        let Some(row) = self.rows.get(&top).filter(|it| !it.cell(left).is_empty()) else {
            return Ok(());
        };
        let words = row.cell(left).to_owned();
        let is_value = is_dash(&words) || is_number(&words) && !words.contains(char::is_alphabetic);
        let right = if is_value { (end.1 as usize).min(MOST_COLUMNS - 1) } else { left };
        let content = row.odd.iter().find(|it| it.0 == left).map_or(Ok(words), |it| Err(it.1));
        let below = self.rows.range(top..).map(|it| *it.0);
        let lines: Vec<_> = below.take_while(|&it| it <= end.0 as usize + 1).collect();
        let mut cells = lines.iter().flat_map(|&line| (left..=right).map(move |it| (line, it)));
        cells.try_for_each(|(line, column)| self.put(line, column, content.clone()))
    }
}

fn words_of(value: DataRef, is_formula: bool) -> Result<String, &'static str> {
    Ok(match value {
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(switch) => switch.to_string(),
        DataRef::String(words) => words,
        DataRef::SharedString(words) => words.to_owned(),
        DataRef::Empty if !is_formula => String::new(),
        DataRef::Empty | DataRef::Error(_) => return Err("cell-without-value"),
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => {
            return Err("cell-is-date");
        }
    })
}
