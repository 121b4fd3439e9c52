//! Prints the balance tables of `docs/reference/prizes.md`: `cargo run --example pier [RUNS]`.

#[path = "../tests/simulation/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the Tour's simulation is for the other example")]
mod simulation;

use hoppski::model::skiball::Mode;
use hoppski::model::skiball::pier::{Prize, Run, piers};
use simulation::HANDS;
use simulation::pier::{BUILDS, Survey, Taste};

fn main() {
    let runs = std::env::args().nth(1).and_then(|runs| runs.parse().ok()).unwrap_or(1000);
    let [shaky, fair, steady] = HANDS;
    println!(
        "| Pier | Hand | Choices | Past each booth, % | Bonus at each, % | Median win | Best |"
    );
    println!("|---|---|---|---|---|---|---|");
    let row = |pier: usize, hand, name: &str, taste, choices: &str| {
        let survey = Survey::of(Mode::Pier(pier), hand, taste, runs);
        let booths = 1..=piers()[pier].goals.len();
        let past: Vec<_> = booths.map(|booths| survey.passing(booths).to_string()).collect();
        let mut totals: Vec<_> =
            survey.runs.iter().filter(|it| it.is_won()).map(Run::total).collect();
        totals.sort_unstable();
        let [median, best] =
            [totals.get(totals.len() / 2), totals.last()].map(|it| *it.unwrap_or(&0));
        let pier = piers()[pier].sign.name;
        let bonuses: Vec<_> = survey.bonus_shares().iter().map(u32::to_string).collect();
        let (past, bonuses) = (past.join(" "), bonuses.join(" "));
        println!("| {pier} | {name} | {choices} | {past} | {bonuses} | {median} | {best} |");
        survey
    };
    let good = row(0, fair, "Fair", Taste::Good, "Good");
    row(0, fair, "Fair", Taste::Random, "Random");
    for (name, prizes) in BUILDS {
        row(0, fair, "Fair", Taste::For(prizes), name);
    }
    row(0, shaky, "Shaky", Taste::Good, "Good");
    row(0, shaky, "Shaky", Taste::Random, "Random");
    row(0, steady, "Steady", Taste::Good, "Good");
    for pier in 1..piers().len() {
        row(pier, fair, "Fair", Taste::Good, "Good");
        row(pier, steady, "Steady", Taste::Good, "Good");
    }
    let share = |(prize, (taken, offered)): (&Prize, &(u32, u32))| {
        format!("{} {}", prize.name(), 100 * taken / offered)
    };
    let shares: Vec<_> = good.choices.iter().map(share).collect();
    println!("\nBest choice, in % of the offers that hold it: {}.", shares.join(", "));
}
