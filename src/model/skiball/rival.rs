//! A friend's finished game, small enough to travel in a link.

use super::{Game, Mode, Pull, SHOTS};
use glam::ivec2;

const RADIX: u32 = 36;
/// Digits to a number.
const WIDTH: usize = 3;
const LIMIT: i32 = RADIX.pow(WIDTH as u32) as i32;
/// Added to each coordinate, so that none is negative.
const OFFSET: i32 = LIMIT / 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rival {
    /// Capitals and digits.
    initials: [u8; 3],
    /// The anchor's x, and the release's x and y.
    shots: [[i16; 3]; SHOTS],
}

impl Rival {
    /// Whether a game can be sent with its shots. Their times are not sent, so nothing may move.
    pub fn can_play(mode: Mode, players: usize) -> bool {
        players == 1 && mode.lane().is_dealt() && !mode.lane().moves() && mode.pier().is_none()
    }

    /// If the game is finished, and can be sent.
    pub fn of(game: &Game, initials: [u8; 3]) -> Option<Rival> {
        let pulls = game.balls().iter().map(|ball| ball.pull);
        let shots: Vec<_> =
            pulls.map(|it| [it.anchor.x, it.release.x, it.release.y].map(|n| n as i16)).collect();
        let shots = shots.try_into().ok()?;
        Rival::can_play(game.mode(), game.players()).then_some(Rival { initials, shots })
    }

    pub fn name(&self) -> String {
        self.initials.into_iter().map(char::from).collect()
    }

    /// The score is never sent: it comes from playing the shots again.
    pub fn game(&self, mode: Mode, seed: u64) -> Game {
        let mut game = Game::new(mode, seed, 1);
        for [anchor, x, y] in self.shots.map(|shot| shot.map(i32::from)) {
            game.shoot(Pull::new(anchor, ivec2(x, y)), 0);
        }
        game
    }

    /// The initials, a dash, and the shots in base 36. The last number checks them and the seed.
    pub fn code(&self, seed: u64) -> String {
        let numbers = self.shots.as_flattened().iter().map(|&number| i32::from(number) + OFFSET);
        let checked = self.initials.into_iter().chain(seed.to_le_bytes()).map(i32::from);
        let check =
            checked.chain(numbers.clone()).fold(1, |sum, next| (sum * 31 + next) % (LIMIT - 7));
        let digits = numbers.chain([check]).flat_map(|number| {
            let places = (0..WIDTH as u32).rev();
            places.filter_map(move |at| {
                char::from_digit(number as u32 / RADIX.pow(at) % RADIX, RADIX)
            })
        });
        format!("{}-{}", self.name(), String::from_iter(digits))
    }

    /// `None` if the code is mangled, or belongs to another seed.
    pub fn from_code(code: &str, seed: u64) -> Option<Rival> {
        let (name, digits) = code.split_once('-')?;
        let initials: [u8; 3] = name.to_ascii_uppercase().as_bytes().try_into().ok()?;
        let mut rival = Rival { initials, shots: Default::default() };
        for (index, number) in rival.shots.as_flattened_mut().iter_mut().enumerate() {
            let word = digits.get(WIDTH * index..WIDTH * (index + 1))?;
            *number = (u16::from_str_radix(word, RADIX).ok()? as i32 - OFFSET) as i16;
        }
        let is_whole = rival.code(seed).eq_ignore_ascii_case(code);
        (is_whole && initials.iter().all(u8::is_ascii_alphanumeric)).then_some(rival)
    }
}
