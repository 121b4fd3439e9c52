//! Reads the command line or the page's query, and runs the one loop: input, update, draw.

#[cfg(not(target_arch = "wasm32"))]
mod check_theme;
#[cfg(not(target_arch = "wasm32"))]
mod commands;

use glam::Vec2;
use hoppski::app::App;
use hoppski::cli::Options;
use hoppski::host::Host;
use hoppski::ui::{Event, Input, Screen};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{date, window};
use macroquad::prelude::{next_frame, simulate_mouse_with_touch};

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    commands::run(|options, height| open_window(options, Vec::new(), height))
}

#[cfg(target_arch = "wasm32")]
fn main() {
    let (options, mistakes) =
        Options::from_link(&hoppski::platform::query(), hoppski::theme::Library::find);
    // The game fills the page, whatever size it asks for.
    open_window(options, mistakes, 0);
}

fn open_window(options: Options, mistakes: Vec<String>, height: i32) {
    macroquad::Window::from_config(Screen::conf(height), play(options, mistakes));
}

async fn play(options: Options, mistakes: Vec<String>) {
    simulate_mouse_with_touch(false);
    let subscriber = register_input_subscriber();
    let (mut input, mut screen, mut clock) = (Input::default(), Screen::open(), date::now());
    let (seed, size) = ((clock * 1e6) as u64, || Vec2::from(window::screen_size()));
    let (mut host, mut app) = Host::start(options, &mistakes, seed, size());
    let (mut is_resting, mut is_first) = (false, true);
    loop {
        input.is_typing = app.field().is_some();
        repeat_all_miniquad_input(&mut input, subscriber);
        if !input.has_more_than_motion() {
            host.window.keep_pace();
        }
        input.end_frame(|| host.window.stray_mouse());
        app.resize(size());
        take_input(&mut input, &mut app, &mut host, is_resting);

        // The time spent resting is no part of any animation.
        let last = std::mem::replace(&mut clock, date::now());
        app.update(Event::Tick(if is_resting { 0.0 } else { (clock - last) as f32 }));
        host.serve(&mut app);
        host.publish(&mut app);

        // A user's theme takes a moment to read, and the default must not flash up before it.
        is_first &= app.cx.themes.is_waiting();
        if !is_first {
            screen.show(&app.stage(), size(), &app.cx.themes, |canvas| app.draw(canvas));
        }

        let was_resting = is_resting;
        is_resting = !(app.is_awake() || host.is_busy() || input.is_busy());
        // One frame more after the last change, so that the picture is in the window before the wait.
        if host.window.is_closing() {
            return;
        } else if is_resting && was_resting {
            host.window.rest();
        } else {
            window::schedule_update();
        }
        next_frame().await;
    }
}

/// Another window may have stored something, so that is taken up after a rest and before any press.
fn take_input(input: &mut Input, app: &mut App, host: &mut Host, has_rested: bool) {
    if has_rested || input.has_more_than_motion() {
        host.catch_up(app);
    }
    host.take_typing(app);
    while let Some(event) = input.next(app.is_pulling()) {
        app.update(event);
        if event.is_deliberate() {
            host.notice_input(app);
        }
    }
}
