//! Prints the balance tables of `docs/reference/lanes.md`: `cargo run --example balance`.

#[path = "../tests/simulation/mod.rs"]
#[allow(dead_code, reason = "the Pier's simulation is for the other example")]
mod simulation;

use hoppski::model::skiball::{Game, Mode, tour};
use simulation::{Course, GAMES, HANDS, Player, arcade_means, best_repeat, star_shares};

fn main() {
    println!("| Lane | Stars at | Shaky | Fair | Steady | One pull |");
    println!("|---|---|---|---|---|---|");
    for (index, lane) in tour().iter().enumerate() {
        let course = Course::new(Game::new(Mode::Lane(index), 0, 1));
        let [one, two, three] = lane.stars.expect("a lane of the Tour has stars");
        print!("| {} | {one}, {two}, {three} |", lane.name);
        for hand in HANDS {
            let scores = Player::new(&course, hand, |_| true).scores(GAMES);
            let [_, one, two, three] = star_shares(lane, &scores);
            print!(" {} ({one:.0}/{two:.0}/{three:.0}) |", scores[GAMES / 2]);
        }
        println!(" {} |", best_repeat(&course));
    }

    println!("\n| Release error | Always for a 100 | Never for a 100 |");
    println!("|---|---|---|");
    for hand in HANDS {
        let [always, never] = arcade_means(hand);
        println!("| {} | {always} | {never} |", hand.units);
    }
}
