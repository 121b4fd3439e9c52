//! Hoppsansa as text: the game at a prompt, and the solver's answer.

use crate::model::hoppsansa::{Board, Feature, Game, Message, Names, Position, Puzzle, Solver};
use glam::ivec2;
use std::io::{self, BufRead, Read, Write};

/// No command comes near this length, so the rest of a longer line is dropped unread.
const MAX_LINE_BYTES: usize = 1024;

#[derive(Clone, Copy)]
enum Typed {
    Square(usize),
    Undo,
    Redo,
    Restart,
    Back,
    Hint,
    Quit,
    Blank,
    Unknown,
}

/// Plays until the win, `q` or the end of input. Without the `coach` there are no hints and no par.
pub fn play(
    puzzle: Puzzle,
    coach: bool,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let mut session = Session { game: Game::new(puzzle), solver: Solver::new(puzzle), coach };
    let mut reply = session.opening();
    while !session.game.is_won() {
        if let Some(line) = reply {
            writeln!(output, "{line}")?;
        }
        let board = session.game.board();
        let last = board.squares() - 1;
        write!(output, "{}   Choose 0-{last}: ", picture(board))?;
        output.flush()?;
        reply = match read_command(&mut input)? {
            Some(Typed::Quit) => return Ok(()),
            Some(command) => session.obey(command),
            // Nobody pressed Enter, so the shell's prompt would land on this line.
            None => return writeln!(output),
        };
    }
    let board = picture(session.game.board());
    writeln!(output, "{board}   {}", session.congratulation())
}

/// Prints the length of a shortest win and then its squares. Says whether there is one.
pub fn solve(puzzle: Puzzle, mut output: impl Write) -> io::Result<bool> {
    let Some(moves) = Solver::new(puzzle).solution(Position::start(puzzle)) else {
        writeln!(output, "no solution")?;
        return Ok(false);
    };
    let squares: Vec<_> = moves.iter().map(|hop| hop.from.to_string()).collect();
    let plural = if moves.len() == 1 { "" } else { "s" };
    writeln!(output, "{} move{plural}", moves.len())?;
    writeln!(output, "{}", squares.join(" "))?;
    Ok(true)
}

struct Session {
    game: Game,
    solver: Solver,
    coach: bool,
}

impl Session {
    /// Returns a line for the player, unless the next prompt says it all.
    fn obey(&mut self, command: Typed) -> Option<String> {
        let complaint = match command {
            Typed::Square(square) => {
                let refusal = self.game.try_square(square).err();
                refusal.map(|refusal| text(Message::Refused(refusal)))
            }
            Typed::Undo => unless(self.game.undo().is_some(), "Nothing to undo."),
            Typed::Redo => unless(self.game.redo().is_some(), "Nothing to redo."),
            Typed::Restart => unless(self.game.restart(), "This is the start."),
            Typed::Back if self.coach => self.go_back(),
            Typed::Hint if self.coach => {
                self.solver.advise(&self.game).map(|advice| self.with_way_back(advice))
            }
            Typed::Back | Typed::Hint | Typed::Unknown => Some(self.help()),
            Typed::Blank | Typed::Quit => return None,
        };
        complaint.or_else(|| self.game.ending().map(|ending| self.with_way_back(ending)))
    }

    fn go_back(&mut self) -> Option<String> {
        let undos = self.solver.undos_to_winnable(&self.game)?;
        for _ in 0..undos {
            self.game.undo();
        }
        unless(undos > 0, "The game can still be won from here.")
    }

    /// A puzzle with no par has no win, which only the coach lets on.
    fn opening(&self) -> Option<String> {
        let is_unwinnable = self.coach && self.solver.par().is_none();
        is_unwinnable.then_some(Message::Unwinnable).or(self.game.ending()).map(text)
    }

    fn with_way_back(&self, message: Message) -> String {
        let message = text(message);
        match self.solver.undos_to_winnable(&self.game) {
            Some(undos @ 2..) if self.coach => {
                format!("{message} Type b to go back {undos} moves.")
            }
            Some(0) => message,
            _ if self.game.can_undo() => format!("{message} Type u to undo."),
            _ => message,
        }
    }

    fn help(&self) -> String {
        let coach = if self.coach { "b back, h hint, " } else { "" };
        format!("Type a square's number, or u undo, y redo, r restart, {coach}q quit.")
    }

    fn congratulation(&self) -> String {
        let game = &self.game;
        let won = text(Message::Won(game.moves().len()));
        let mut line = format!("{won} Steps: {}. Jumps: {}.", game.steps(), game.jumps());
        if let (Some(par), true) = (self.solver.par(), self.coach) {
            line += &format!(" Par: {par}.");
        }
        line
    }
}

fn text(message: Message) -> String {
    message.text(Names::default())
}

fn unless(done: bool, complaint: &str) -> Option<String> {
    (!done).then(|| complaint.into())
}

/// `None` at the end of input.
fn read_command(input: &mut impl BufRead) -> io::Result<Option<Typed>> {
    let mut line = Vec::new();
    let mut start = input.take(MAX_LINE_BYTES as u64);
    if start.read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Typed::Unknown));
    }
    let word = String::from_utf8_lossy(&line).trim().to_ascii_lowercase();
    Ok(Some(match word.as_str() {
        "" => Typed::Blank,
        "u" | "undo" => Typed::Undo,
        "y" | "redo" => Typed::Redo,
        "r" | "restart" => Typed::Restart,
        "b" | "back" => Typed::Back,
        "h" | "hint" => Typed::Hint,
        "q" | "quit" => Typed::Quit,
        // A number too large to hold is still a number, and no square.
        digits if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            Typed::Square(digits.parse().unwrap_or(usize::MAX))
        }
        _ => Typed::Unknown,
    }))
}

/// The board with a space for the gap. Beside any but an unbroken row stand its squares' numbers.
fn picture(board: Board) -> String {
    let notation = board.to_string().replace('_', " ");
    if board.size() == ivec2(board.squares() as i32, 1) {
        return notation;
    }
    let mut picture = String::new();
    for (y, row) in (0..).zip(notation.split('/')) {
        picture += &format!("\n{row}  ");
        for x in 0..board.size().x {
            let (terrain, place) = (board.terrain, ivec2(x, y));
            picture += &match (terrain.square_at(place), terrain.feature_at(place)) {
                (Some(square), _) => format!("{square:3}"),
                (_, Some(Feature::Rock)) => "  X".into(),
                (_, Some(Feature::Whirlpool)) => "  O".into(),
                (None, None) => "  .".into(),
            };
        }
    }
    picture
}
