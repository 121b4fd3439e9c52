//! Reads the command line or the page's query, and runs the one loop: input, update, draw.

#[cfg(not(target_arch = "wasm32"))]
mod commands;

use hoppski::cli::Options;
use hoppski::host::Host;
use hoppski::platform::{self, Folders};
use hoppski::text::quoted;
use hoppski::theme::BUILT_IN;
use hoppski::ui::{Event, Input, Screen};
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{self, date, window};
use macroquad::prelude::{Vec2, next_frame, simulate_mouse_with_touch};

const WINDOW_HEIGHT: i32 = 800;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    commands::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    let is_theme = |name: &str| Folders::find(name).is_some();
    let (options, mut mistakes) = Options::from_link(&platform::query(), is_theme);
    let options = find_theme(options.clone()).unwrap_or_else(|mistake| {
        mistakes.push(mistake);
        Options {
            theme: None,
            ..options
        }
    });
    open_window(options, mistakes, WINDOW_HEIGHT);
}

/// Replaces the name of a user's theme with its id.
fn find_theme(mut options: Options) -> Result<Options, String> {
    if let Some(name) = options
        .theme
        .as_deref()
        .filter(|name| !BUILT_IN.contains(name))
    {
        let unknown = || {
            format!(
                "there is no theme {}; try {}",
                quoted(name),
                BUILT_IN.join(", ")
            )
        };
        options.theme = Some(Folders::find(name).ok_or_else(unknown)?);
    }
    Ok(options)
}

fn open_window(options: Options, mistakes: Vec<String>, height: i32) {
    let conf = Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: "Hoppski".into(),
            window_width: height / 2,
            window_height: height,
            high_dpi: true,
            icon: platform::icon(),
            platform: miniquad::conf::Platform {
                blocking_event_loop: true,
                linux_wm_class: "hoppski",
                ..Default::default()
            },
            ..Default::default()
        },
        update_on: Some(UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: true,
            mouse_motion: true,
            mouse_wheel: true,
            touch: true,
            ..Default::default()
        }),
        draw_call_vertex_capacity: 4 * Screen::MOST_QUADS + 1,
        draw_call_index_capacity: 6 * Screen::MOST_QUADS + 1,
        ..Default::default()
    };
    macroquad::Window::from_config(conf, play(options, mistakes));
}

async fn play(options: Options, mistakes: Vec<String>) {
    simulate_mouse_with_touch(false);
    let subscriber = register_input_subscriber();
    let (mut input, mut screen) = (Input::default(), Screen::open());
    let mut clock = date::now();
    let (mut host, mut app) = Host::start(
        options,
        &mistakes,
        (clock * 1e6) as u64,
        window::screen_size().into(),
    );
    let mut is_resting = false;
    let mut is_first = true;
    loop {
        repeat_all_miniquad_input(&mut input, subscriber);
        input.end_frame(|| host.window.stray_mouse());
        let size = Vec2::from(window::screen_size());
        app.resize(size);
        // Another window may have stored something during a rest, or at any time while out of sight.
        let mut has_caught_up = is_resting;
        if is_resting {
            host.catch_up(&mut app);
        }
        while let Some(event) = input.next(app.is_pulling()) {
            if (event.is_deliberate() || event == Event::Focus(true))
                && !std::mem::replace(&mut has_caught_up, true)
            {
                host.catch_up(&mut app);
            }
            app.update(event);
            if event.is_deliberate() {
                host.notice_input(&app);
            }
        }
        let now = date::now();
        // The time spent resting is no part of any animation.
        app.update(Event::Tick(if is_resting {
            0.0
        } else {
            (now - clock) as f32
        }));
        clock = now;
        host.serve(&mut app);
        host.publish(&app);
        if host.window.is_closing() {
            return;
        }

        let stage = app.stage();
        // A user's theme takes a moment to read, and the default must not flash up before it.
        is_first &= app.cx.wardrobe.is_waiting();
        if !is_first {
            screen.paint(&stage, &app.cx.wardrobe, |canvas| app.draw(canvas));
            screen.show(&stage, size);
        }

        let was_resting = is_resting;
        is_resting = !app.is_awake() && !host.is_busy() && !input.is_busy();
        // One frame more after the last change, so that the picture is in the window before the wait.
        if is_resting && was_resting {
            host.window.rest();
        } else {
            window::schedule_update();
        }
        next_frame().await;
    }
}
