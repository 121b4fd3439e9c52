//! Reads the command line or the page's query, and runs the one loop: input, update, draw.

#[cfg(not(target_arch = "wasm32"))]
mod commands;

use hoppski::cli::{Options, quoted};
use hoppski::host::Host;
use hoppski::platform::{self, Folders};
use hoppski::theme::BUILT_IN;
use hoppski::ui::{Event, Input, Screen};
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{self, date, window};
use macroquad::prelude::{
    MouseButton, Vec2, is_mouse_button_down, next_frame, simulate_mouse_with_touch,
};

const WINDOW_HEIGHT: i32 = 800;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    commands::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    open_window(
        Options::parse(&platform::query()).and_then(find_theme),
        WINDOW_HEIGHT,
    );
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

fn open_window(options: Result<Options, String>, height: i32) {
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
            touch: true,
            ..Default::default()
        }),
        draw_call_vertex_capacity: 4 * Screen::MOST_QUADS + 1,
        draw_call_index_capacity: 6 * Screen::MOST_QUADS + 1,
        ..Default::default()
    };
    macroquad::Window::from_config(conf, play(options));
}

async fn play(options: Result<Options, String>) {
    simulate_mouse_with_touch(false);
    let subscriber = register_input_subscriber();
    let (mut input, mut screen) = (Input::default(), Screen::open());
    let mut clock = date::now();
    let (mut host, mut app) =
        Host::start(options, (clock * 1e6) as u64, window::screen_size().into());
    let mut is_resting = false;
    let mut is_first = true;
    loop {
        repeat_all_miniquad_input(&mut input, subscriber);
        let stray = input
            .mouse_is_down()
            .then(|| host.window.stray_mouse())
            .flatten();
        let events = input.take(is_mouse_button_down(MouseButton::Left), stray);
        let size = Vec2::from(window::screen_size());

        app.resize(size);
        for &event in &events {
            app.update(event);
        }
        let now = date::now();
        // The time spent resting is no part of any animation.
        app.update(Event::Tick(if is_resting {
            0.0
        } else {
            (now - clock) as f32
        }));
        clock = now;
        if events.iter().any(|event| event.is_deliberate()) {
            host.notice_input(&app);
        }
        host.serve(&mut app);

        let stage = app.stage();
        // A user's theme takes a moment to read, and the default must not flash up before it.
        is_first &= app.cx.wardrobe.is_waiting();
        if !is_first {
            screen.paint(&stage, &app.cx.wardrobe, |canvas| app.draw(canvas));
            screen.show(&stage, size);
        }

        let was_resting = is_resting;
        is_resting = !app.is_awake() && !host.is_busy() && !input.mouse_is_down();
        // One frame more after the last change, so that the picture is in the window before the wait.
        if is_resting && was_resting {
            host.window.rest();
        } else {
            window::schedule_update();
        }
        next_frame().await;
    }
}
