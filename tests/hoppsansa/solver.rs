use hoppski::model::hoppsansa::{Board, Game, Message, Position, Puzzle, Rules, Solver};
use proptest::prelude::*;

use crate::measure::plain_search;
use crate::{ENGLISH_SIXTEEN, SHORTEST_WIN, any_puzzle, original, puzzle, restore, seeded};

fn pars(board: Board) -> [Option<usize>; 2] {
    Rules::ALL.map(|rules| Solver::new(Puzzle { board, rules }).par())
}

#[test]
fn rows_take_the_known_number_of_moves() {
    for (n, hoppsansa) in (1..).zip([3, 11, 23, 39, 59, 83, 111, 143]) {
        assert_eq!(pars(Board::row(n, n)), [Some(hoppsansa), Some(n * (n + 2))]);
    }
}

#[test]
fn other_boards_take_the_known_number_of_moves() {
    for (board, expected) in [
        ("GG_RRR", [Some(16), Some(11)]),
        ("GRG_RGR", [Some(15), None]),
        ("GGG/G_R/RRR", [Some(14), Some(11)]),
        (ENGLISH_SIXTEEN, [Some(61), Some(46)]),
        ("GT_R", [Some(9), Some(7)]),
        ("GG_TRR", [Some(18), Some(14)]),
        ("GGG/T_T/RRR", [Some(12), Some(12)]),
        ("GGG/GX_/RRR", [Some(15), None]),
        ("GGG/_XT/RRR", [Some(15), None]),
        ("R_G", [Some(0), Some(0)]),
        ("G._.R", [None, None]),
        ("RRRRRRRRRRRRRRRG_", [Some(1), Some(1)]),
    ] {
        assert_eq!(pars(crate::board(board)), expected, "{board}");
    }
}

#[test]
fn the_solution_is_the_one_in_the_rules() {
    let solution = Solver::new(Puzzle::default()).solution(original("").position());
    assert_eq!(solution.unwrap(), original(SHORTEST_WIN).moves());
}

#[test]
fn a_won_or_lost_game_has_no_hint() {
    let solver = Solver::new(Puzzle::default());
    let [won, lost] = [SHORTEST_WIN, "1"].map(|history| original(history).position());
    assert_eq!((solver.hint(won), solver.solution(won)), (None, Some(vec![])));
    assert_eq!((solver.hint(lost), solver.solution(lost)), (None, None));
}

#[test]
fn a_position_of_another_puzzle_gets_no_answer() {
    let solver = Solver::new(Puzzle::default());
    for other in [
        puzzle("GGG_RRR", Rules::Classic),
        puzzle("GG_RRRR", Rules::Hoppsansa),
        puzzle(ENGLISH_SIXTEEN, Rules::Hoppsansa),
    ] {
        assert_eq!(solver.distance(Position::start(other)), None);
    }
}

#[test]
fn a_lost_game_is_noticed_and_traced_back() {
    for (board, history, advice, undos) in [
        ("GGG_RRR", "2 1", Some(Message::Lost), Some(1)),
        ("GGG_RRR", "2 1 0", Some(Message::DeadEnd(None)), Some(2)),
        ("GGG_RRR", "2 r 1", Some(Message::Lost), Some(1)),
        ("GRG_RGR", "2", Some(Message::Unwinnable), None),
    ] {
        let start = puzzle(board, Rules::Classic);
        let (solver, game) = (Solver::new(start), restore(start, history).unwrap());
        assert_eq!(solver.advise(&game), advice, "{history}");
        assert_eq!(solver.undos_to_winnable(&game), undos, "{history}");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_solver_agrees_with_a_plain_search(
        start in any_puzzle(),
        choices in prop::collection::vec(0..24_usize, 1..5),
    ) {
        let (solver, mut game) = (Solver::new(start), Game::new(start));
        let mut undos = None;
        for choice in choices {
            let position = game.position();
            let distance = plain_search(position, |_| true);
            undos = distance.map(|_| 0).or(undos.map(|undos| undos + 1));
            prop_assert_eq!(solver.distance(position), distance);
            prop_assert_eq!(solver.solution(position).map(|moves| moves.len()), distance);
            prop_assert_eq!(solver.undos_to_winnable(&game), undos);
            let moves: Vec<_> = position.legal_moves().collect();
            if moves.is_empty() {
                break;
            }
            game.try_square(moves[choice % moves.len()].from).unwrap();
        }
    }
}
