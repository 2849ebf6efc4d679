//! Where the panes stand: what the reader does comes first, and what Kubernetes makes of it second.

use gloo::events::EventListener;
use gloo::utils::{document_element, window};
use yew::prelude::*;

use super::console::Console;
use super::findings::Findings;
use super::lesson::Preview;
use super::manifests::Manifests;
use super::result::{Prediction, ResultPane};
use super::splitter::Splitter;
use super::widgets::{Toggle, on};
use super::{Props, cluster};
use crate::options::Pane;
use crate::state::{Action, Store};

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Two columns.
    Wide,
    /// One column, with room for three panes.
    Tall,
    /// One column, in which the editor is a tab beside the cluster and the console.
    Narrow,
}

impl Shape {
    fn of_window() -> Self {
        match (document_element().client_width(), document_element().client_height()) {
            (960.., _) => Self::Wide,
            (_, 1100..) => Self::Tall,
            _ => Self::Narrow,
        }
    }
}

#[hook]
fn use_shape() -> Shape {
    let shape = use_state_eq(Shape::of_window);
    let setter = shape.setter();
    use_effect_with((), move |()| {
        let listener = EventListener::new(&window(), "resize", move |_| setter.set(Shape::of_window()));
        move || drop(listener)
    });
    *shape
}

#[component]
pub fn Panes(Props { store }: &Props) -> Html {
    let (shape, options) = (use_shape(), &store.options);
    let has_inputs = options.shows(Pane::Editor) || has_tools(store);
    let has_result = store.is_hidden || options.shows_any(&Pane::RESULTS);
    let (class, usual) = match shape {
        Shape::Wide => ("panes wide", 48.0),
        Shape::Tall => ("panes tall", 52.0),
        Shape::Narrow => ("panes narrow", 44.0),
    };
    html! {
        <div {class}>
            if has_inputs { <Inputs store={store.clone()} {shape} /> }
            if has_inputs && has_result {
                <Splitter label="Resize the result" is_vertical={shape == Shape::Wide} {usual} />
            }
            if store.is_hidden {
                <Prediction store={store.clone()} />
            } else if store.shown.is_lesson {
                <Preview store={store.clone()} />
            } else if has_result {
                <ResultPane store={store.clone()} />
            }
        </div>
    }
}

fn has_tools(store: &Store) -> bool {
    !store.is_hidden && !store.shown.is_lesson && store.options.shows_any(&Pane::TOOLS)
}

#[derive(Properties, PartialEq)]
struct InputsProps {
    store: Store,
    shape: Shape,
}

#[component]
fn Inputs(InputsProps { store, shape }: &InputsProps) -> Html {
    let (has_editor, has_tools) = (store.options.shows(Pane::Editor), has_tools(store));
    let is_tabbed = *shape == Shape::Narrow && has_editor && has_tools;
    let is_editing = is_tabbed && store.is_editor_in_front;
    let usual = if store.has_room_for_findings { 62.0 } else { 48.0 };
    html! {
        <div class={classes!("inputs", is_tabbed.then_some("tabbed"), is_editing.then_some("editing"))}>
            if is_tabbed {
                <div class="bar">
                    <Tabs store={store.clone()} panes={&[Pane::Editor, Pane::Cluster, Pane::Console][..]}
                        chosen={if is_editing { Pane::Editor } else { store.tool }} />
                </div>
            }
            if has_editor { <Manifests store={store.clone()} /> }
            if has_editor && has_tools && !is_tabbed {
                <Splitter label="Resize the editor" is_vertical=false {usual} />
            }
            if has_tools && !is_editing {
                <div class="workbench">
                    if !is_tabbed {
                        <div class="bar">
                            <Tabs store={store.clone()} panes={&Pane::TOOLS[..]} chosen={store.tool} />
                        </div>
                    }
                    <Tool store={store.clone()} />
                </div>
            }
        </div>
    }
}

#[component]
fn Tool(Props { store }: &Props) -> Html {
    let is_alone = !store.options.shows(Pane::Editor) && !store.options.shows_any(&Pane::RESULTS);
    html! {
        <>
            if store.tool == Pane::Console {
                <Console store={store.clone()} />
            } else {
                <cluster::ClusterPane store={store.clone()} />
            }
            if is_alone { <Findings store={store.clone()} /> }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct TabsProps {
    pub store: Store,
    pub panes: &'static [Pane],
    pub chosen: Pane,
}

#[component]
pub fn Tabs(TabsProps { store, panes, chosen }: &TabsProps) -> Html {
    html! {
        <div class="tabs">
            { for panes.iter().filter(|&&pane| store.options.shows(pane)).map(|&pane| html! {
                <Toggle class="tab" is_on={pane == *chosen} onclick={on(store, move || Action::Show(pane))}>
                    { pane.title() }
                </Toggle>
            }) }
        </div>
    }
}
