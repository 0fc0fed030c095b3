//! What a watched program says of its variables, or else the boards that it
//! prints by itself.
//!
//! A report is a line of standard error: `@watched [KIND, TIME, LINE, DEPTH, ...]`.
//! After `"holds"` come a name and a value; `"becomes"` is the same, for a name
//! that has moved to another object. After `"returns"` comes the name of a
//! function, if it gave `None` for an answer, and true or false for its yes or no. After `"counts"`
//! comes the number that a recursive function returns, and after `"enters"`, the numbers
//! that it is given.
//! After `"tallies"` come a name, and the time, line and value of its changes.
//! `"totals"` gives a name and one value, and so does `"sums"`, for a call's own.
//! A starter's board may hold `{"frees": SQUARE}`,
//! for an unmark of a square that has no mark. `"prints"` is a line that writes to standard output.
//! `"stops"` is the watcher's limit, and `"ends"` only gives the time.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::judge::trace::{End, Return, Site, Sum, Tally};
use crate::lessons::board::Size;
use crate::transcript::{Ending, Ran, Source};

/// The name of a starter's own board, which needs no guessing.
pub const GIVEN_BOARD: &str = "*";
const MOST_PRINTED: usize = 10_000;

/// One variable at one moment.
pub struct Snapshot {
    pub site: Site,
    pub value: Value,
}

pub struct Reports {
    /// Printed boards go under the empty name.
    pub variables: BTreeMap<String, Vec<Snapshot>>,
    pub returns: Vec<Return>,
    pub counts: Vec<(Site, i64)>,
    pub sums: Vec<Sum>,
    pub calls: Vec<Snapshot>,
    pub tallies: Vec<Tally>,
    pub printing: Option<Site>,
    pub end: End,
    /// The time of its last report, if it ended by itself.
    pub ended_at: Option<usize>,
}

impl Reports {
    fn new(ran: &Ran) -> Reports {
        let end = match ran.ending {
            Ending::Exited(..) => End::Whole,
            _ => End::Killed,
        };
        let (variables, returns, counts, sums, calls, tallies) =
            Default::default();
        Reports {
            variables,
            returns,
            counts,
            sums,
            calls,
            tallies,
            printing: None,
            end,
            ended_at: None,
        }
    }

    pub fn of_twin(ran: &Ran) -> Reports {
        let mut reports = Reports::new(ran);
        let given_from = ran.source.map_or(usize::MAX, Source::given_from);
        let own = |line| (1..given_from).contains(&line).then_some(line);
        for text in ran.stderr.split("@watched ").skip(1) {
            let line = text.lines().next().unwrap_or_default();
            let mut report: Vec<Value> =
                serde_json::from_str(line).unwrap_or_default();
            report.resize(6, Value::Null);
            let number =
                |at: usize| report[at].as_u64().unwrap_or(0) as usize;
            let site = Site {
                time: number(1),
                line: own(number(2)),
                depth: number(3),
                is_new_object: report[0] == "becomes",
            };
            reports.ended_at = (reports.end == End::Whole
                && report[0] != "stops")
                .then_some(site.time);
            let (name, value) =
                (report[4].as_str().map(String::from), report[5].take());
            match (report[0].as_str(), name) {
                (Some("holds" | "becomes"), Some(name)) => {
                    let all = reports.variables.entry(name).or_default();
                    all.push(Snapshot { site, value });
                }
                (Some("returns"), gives_none) => {
                    let says = value.as_bool();
                    reports.returns.push(Return { site, gives_none, says })
                }
                (Some("counts"), _) => reports
                    .counts
                    .extend(report[4].as_i64().map(|count| (site, count))),
                (Some("enters"), _) => reports
                    .calls
                    .push(Snapshot { site, value: report[4].take() }),
                (Some("tallies"), Some(name)) => {
                    let changes: Vec<(usize, usize, i64)> =
                        serde_json::from_value(value).unwrap_or_default();
                    let values =
                        changes.into_iter().map(|(time, line, number)| {
                            (Site { time, line: own(line), ..site }, number)
                        });
                    reports
                        .tallies
                        .push(Tally { name, values: values.collect() });
                }
                (Some("totals"), Some(name)) => reports.add_total(
                    name,
                    site,
                    value.as_i64().unwrap_or(0),
                ),
                (Some("sums"), Some(name)) => {
                    reports.sums.extend(value.as_i64().map(|total| Sum {
                        site,
                        name,
                        total,
                    }))
                }
                (Some("prints"), _) => reports.printing = Some(site),
                (Some("stops"), _) => reports.end = End::Limit(site),
                _ => {}
            }
        }
        reports
    }

    fn add_total(&mut self, name: String, site: Site, total: i64) {
        match self.tallies.iter_mut().find(|one| one.name == name) {
            Some(Tally { values, .. }) => {
                values.push((site, total));
                values.dedup_by_key(|one| one.1);
            }
            None => self
                .tallies
                .push(Tally { name, values: vec![(site, total)] }),
        }
    }

    /// Each run of lines with a cell for every column is cut into boards.
    pub fn of_printed(ran: &Ran, stream: &str, size: Size) -> Reports {
        let mut reports = Reports::new(ran);
        let (mut boards, mut rows) = (Vec::new(), Vec::new());
        for line in stream.lines().filter(|line| !is_a_rule(line)) {
            match cells(line).filter(|row| row.len() == size.cols as usize)
            {
                Some(row) => rows.push(Value::Array(row)),
                None => rows.clear(),
            }
            let site = Site { time: boards.len(), ..Site::default() };
            if boards.len() == MOST_PRINTED {
                reports.end = End::Limit(site);
                break;
            } else if rows.len() == size.rows as usize {
                let value = std::mem::take(&mut rows).into();
                boards.push(Snapshot { site, value });
            }
        }
        reports.variables.insert(String::new(), boards);
        reports
    }
}

fn is_a_rule(line: &str) -> bool {
    line.contains("---") && !line.contains(char::is_alphanumeric)
}

fn cells(line: &str) -> Option<Vec<Value>> {
    let words = line.split([' ', '\t', ',', '|', '[', ']']);
    let cell = |word: &str| match word {
        "." | "_" | "-" => Some(word.into()),
        _ => word.parse::<i64>().ok().map(Value::from),
    };
    words.filter(|word| !word.is_empty()).map(cell).collect()
}
