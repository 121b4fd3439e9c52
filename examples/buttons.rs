//! Prints where each button is in a window, as JSON, so that the played tests can press by name.
//!
//! `buttons WIDTH HEIGHT QUERY [LABEL...]` opens the link with no window, and presses those buttons first.

use glam::{Vec2, vec2};
use hoppski::app::App;
use hoppski::cli::Options;
use hoppski::save::Save;
use hoppski::scene::Context;
use hoppski::theme::Library;
use hoppski::ui::{Event, Face, Key, Pointer};

fn centre(face: &Face, app: &App) -> Vec2 {
    let stage = app.stage();
    (stage.corner + face.place.centre().as_vec2() * stage.scale).round()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [width, height, query, path @ ..] = &arguments[..] else {
        return Err("usage: buttons WIDTH HEIGHT QUERY [LABEL...]".into());
    };
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    let pairs: Vec<_> = pairs.map(|(key, value)| (key.into(), value.into())).collect();
    let place = Options::parse(&pairs, Library::find)?.place;
    let cx = Context::new(Save::default(), Library::built_in("pond"), 0);
    let mut app = App::new(cx, place, vec2(width.parse()?, height.parse()?));
    for label in path {
        let face = app.buttons().iter().find(|face| face.label.starts_with(label));
        let at = centre(face.ok_or(format!("no button {label}"))?, &app);
        // The key does nothing here, but keeps two presses from being one double tap.
        for event in
            [Event::Key(Key::Fullscreen), Event::Press(at, Pointer::Mouse), Event::Release(at)]
        {
            app.update(event);
        }
    }
    let buttons = app.buttons().iter().map(|face| (&face.label, centre(face, &app).to_array()));
    println!("{}", serde_json::to_string(&buttons.collect::<Vec<_>>())?);
    Ok(())
}
