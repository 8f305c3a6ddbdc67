//! Problem 25406: the lexicographically smallest order of the restaurants in which no two
//! consecutive ones serve the same type of food. It is solved greedily in linear time.

mod cases;

use std::collections::VecDeque;

use super::case::Cases;
use super::error::Result;
use super::problem::Problem;
use super::report::Report;
use super::statement::Statement;
use super::tokens::{MAX_ITEMS, TokenReader};
use crate::i18n::msg;

pub const PROBLEM: Problem = Problem {
    number: 25406,
    name: "meal-plan",
    summary: || msg!("judge-meal-summary"),
    statement: || Statement {
        task: msg!("statement-meal"),
        input: msg!("statement-meal-input"),
        output: msg!("statement-meal-output"),
        limits: msg!("statement-meal-limits"),
        sample: "3\n1 2 2\n",
        note: msg!("statement-meal-note"),
    },
    solve,
    cases: Cases::of::<cases::MealPlanCase>(),
    game: None,
};

/// How many restaurants of each type are left, and the largest of those counts.
struct TypeCounts {
    of_type: Vec<u32>,
    /// For each count, the number of types that have it. This lets `take` update `most` without a
    /// search.
    types_with: Vec<u32>,
    most: usize,
}

impl TypeCounts {
    fn new(types: &[u32]) -> Self {
        let mut of_type = vec![0; types.len() + 1];
        types.iter().for_each(|&food| of_type[food as usize] += 1);
        let most = of_type.iter().max().map_or(0, |&most| most as usize);
        let mut types_with = vec![0; most + 1];
        of_type.iter().for_each(|&count| types_with[count as usize] += 1);
        Self { of_type, types_with, most }
    }

    fn take(&mut self, food: u32) {
        let count = self.of_type[food as usize] as usize;
        self.of_type[food as usize] -= 1;
        self.types_with[count] -= 1;
        self.types_with[count - 1] += 1;
        self.most -= usize::from(self.types_with[self.most] == 0);
    }

    fn commonest(&self) -> u32 {
        self.of_type.iter().position(|&count| count as usize == self.most).unwrap_or(0) as u32
    }
}

/// Returns the order as indices from 0, and the number of days that pass before the commonest type
/// has to be served every other day. Returns `None` if no valid order exists.
fn plan(types: &[u32], counts: &mut TypeCounts) -> Option<(Vec<u32>, usize)> {
    if counts.most > types.len().div_ceil(2) {
        return None;
    }
    let type_of = |index: u32| types[index as usize];
    let mut order = Vec::with_capacity(types.len());
    let mut unseen = 0..types.len() as u32;
    // Restaurants that were skipped because they would repeat the previous day's type. They are all
    // of one type.
    let mut waiting = VecDeque::new();
    let mut yesterday = 0;
    while 2 * counts.most <= types.len() - order.len() {
        let index = match waiting.front() {
            Some(&first) if type_of(first) != yesterday => waiting.pop_front()?,
            _ => unseen.next()?,
        };
        if type_of(index) == yesterday {
            waiting.push_back(index);
        } else {
            yesterday = type_of(index);
            counts.take(yesterday);
            order.push(index);
        }
    }
    // The commonest type must fill every other day from here on. That separates the remaining
    // restaurants, so they can go in index order.
    let (free_days, commonest) = (order.len(), counts.commonest());
    let left = waiting.into_iter().chain(unseen);
    let (common, rest): (Vec<_>, Vec<_>) = left.partition(|&index| type_of(index) == commonest);
    let mut rest = rest.into_iter();
    for index in common {
        order.push(index);
        order.extend(rest.next());
    }
    Some((order, free_days))
}

fn solve(tokens: &mut TokenReader, report: &mut Report) -> Result<()> {
    let all = tokens.number(|| msg!("judge-meal-restaurants"), 1..=MAX_ITEMS)?;
    let mut types = Vec::new();
    for index in 1..=all {
        let food = tokens.number(|| msg!("judge-meal-type", index, all), 1..=all)?;
        types.push(food as u32);
    }
    let mut counts = TypeCounts::new(&types);
    let Some((order, free_days)) = plan(&types, &mut counts) else {
        if report.explains() {
            let (food, most, room) = (counts.commonest(), counts.most, all.div_ceil(2));
            report.say(msg!("judge-meal-impossible", food, most, all, room));
        }
        report.answer([-1], ' ');
        return Ok(());
    };
    if report.explains() {
        explain(&types, &order, free_days, report);
    }
    report.answer(order.iter().map(|index| index + 1), ' ');
    Ok(())
}

fn explain(types: &[u32], order: &[u32], free_days: usize, report: &mut Report) {
    let type_on = |day: usize| types[order[day] as usize];
    report.say(msg!("judge-meal-method", day = free_days + 1, food = type_on(free_days)));
    if !report.has_room_for(types.len() as u64, "restaurants") {
        return;
    }
    let why = |day: usize| {
        let (left, food) = (order.len() - day, type_on(day));
        let alike = (day..order.len()).filter(|&later| type_on(later) == food).count();
        if left == 1 {
            msg!("judge-meal-last")
        } else if 2 * alike > left {
            msg!("judge-meal-forced", food, alike, left)
        } else if let Some(&least) = order[day..].iter().min()
            && least != order[day]
        {
            msg!("judge-meal-would-repeat", index = least + 1, food = types[least as usize])
        } else {
            msg!("judge-meal-smallest")
        }
    };
    let rows = order
        .iter()
        .enumerate()
        .map(|(day, index)| [(day + 1).into(), (index + 1).into(), type_on(day).into(), why(day)]);
    let heading = [
        msg!("judge-meal-heading-day"),
        msg!("judge-meal-heading-index"),
        msg!("judge-meal-heading-type"),
        msg!("judge-heading-why"),
    ];
    report.table(heading, rows);
}
