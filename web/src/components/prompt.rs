//! The console's command line, with history and completion.

use std::cell::RefCell;

use endpoints_core::page::Job;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::Props;
use crate::console::sign;
use crate::effects::{ask, attempt};
use crate::state::{Action, Store};

/// It outlives the component, which goes with each change of tab.
#[derive(Default)]
struct Typing {
    /// The line that is not yet sent.
    draft: String,
    /// How far back the arrow keys have gone.
    back: usize,
}

thread_local! {
    static TYPING: RefCell<Typing> = RefCell::default();
}

impl Typing {
    fn shown(&self, recalled: &[String]) -> String {
        recalled.get(recalled.len().wrapping_sub(self.back)).unwrap_or(&self.draft).clone()
    }

    fn edit(&mut self, text: String) {
        (self.draft, self.back) = (text, 0);
    }
}

/// Whether a backslash or an open here-document asks for another line.
fn is_unfinished(text: &str) -> bool {
    let mut awaited = None;
    for line in text.lines() {
        awaited = match awaited {
            Some(word) => Some(word).filter(|&word| line.trim() != word),
            None => line.split_once("<<").filter(|(_, rest)| !rest.starts_with('<')).and_then(|(_, rest)| {
                let mut words = rest.trim_start_matches(['-', ' ', '\'', '"']).split([' ', '\'', '"', '|', '>', '<']);
                words.next().filter(|word| !word.is_empty())
            }),
        };
    }
    awaited.is_some() || text.ends_with('\\')
}

fn show(input: &HtmlTextAreaElement, text: &str) {
    input.set_value(text);
    fit(input);
}

fn fit(input: &HtmlTextAreaElement) {
    const MOST_ROWS: usize = 12;
    input.set_rows(input.value().split('\n').count().min(MOST_ROWS) as u32);
}

#[component]
pub fn Prompt(Props { store }: &Props) -> Html {
    let (field, choices) = (use_node_ref(), use_state(String::new));
    let handle = store.clone();
    use_effect_with(field.clone(), move |field| {
        field
            .cast()
            .iter()
            .for_each(|input| show(input, &TYPING.with_borrow(|typing| typing.shown(&handle.console.recalled))));
    });
    let oninput = |event: InputEvent| {
        let input: HtmlTextAreaElement = event.target_unchecked_into();
        TYPING.with_borrow_mut(|typing| typing.edit(input.value()));
        fit(&input);
    };
    let (handle, offer) = (store.clone(), choices.setter());
    let onkeydown = move |event: KeyboardEvent| {
        let input: HtmlTextAreaElement = event.target_unchecked_into();
        let (line, recalled) = (input.value(), &handle.console.recalled);
        // In a text of several lines the arrows move the caret, unless that text was itself recalled.
        let recalls =
            !line.contains('\n') || TYPING.with_borrow(|typing| typing.back > 0 && typing.shown(recalled) == line);
        match event.key().as_str() {
            "Enter" if event.shift_key() || is_unfinished(&line) => return,
            "Enter" if line.trim().is_empty() => {}
            "Enter" => {
                TYPING.with_borrow_mut(|typing| typing.edit(String::new()));
                offer.set(String::new());
                show(&input, "");
                handle.dispatch(Action::Enter(line));
            }
            key @ ("ArrowUp" | "ArrowDown") if recalls => TYPING.with_borrow_mut(|typing| {
                let back = if key == "ArrowUp" { typing.back + 1 } else { typing.back.saturating_sub(1) };
                typing.back = back.min(recalled.len());
                show(&input, &typing.shown(recalled));
            }),
            "Tab" if !line.is_empty() && !event.shift_key() => complete(&handle, input, offer.clone()),
            "c" if event.ctrl_key() && handle.query.watch.is_some() => handle.dispatch(Action::StopWatch),
            "c" if event.ctrl_key() && handle.console.running.is_some() => handle.dispatch(Action::Interrupt),
            _ => return,
        }
        event.prevent_default();
    };
    let placeholder = match &store.query.shell.pod {
        Some(shell) if shell.is_node => "curl, iptables-save or exit",
        Some(_) => "curl, nslookup, env or exit",
        None => "kubectl get ep",
    };
    html! {
        <>
            if !choices.is_empty() {
                <p class="choices">{ &*choices }</p>
            }
            <label class="prompt">
                <span>{ sign(&store.query.shell, &store.shown.namespace) }</span>
                <textarea ref={field} rows="1" aria-label="Command" {placeholder}
                    spellcheck="false" autocapitalize="off" autocomplete="off" {oninput} {onkeydown} />
            </label>
        </>
    }
}

/// Completes the word before the caret. Fills in as much as all the choices share, and lists them if there are several.
fn complete(store: &Store, input: HtmlTextAreaElement, offer: UseStateSetter<String>) {
    let query = store.query.clone();
    attempt(store, async move {
        let line = input.value();
        let units: Vec<u16> = line.encode_utf16().collect();
        let caret = input.selection_start().ok().flatten().map_or(units.len(), |caret| units.len().min(caret as usize));
        let [before, after] = [&units[..caret], &units[caret..]].map(String::from_utf16_lossy);
        let choices = ask(&query, Job::Complete(before.clone())).await?.choices;
        if let (Some(first), Some(last), true) = (choices.first(), choices.last(), input.value() == line) {
            let shared: String =
                first.chars().zip(last.chars()).take_while(|(a, b)| a == b).map(|pair| pair.0).collect();
            let head = &before[..before.rfind(' ').map_or(0, |space| space + 1)];
            let gap = if choices.len() == 1 && !after.starts_with(' ') { " " } else { "" };
            let done = format!("{head}{shared}{gap}");
            show(&input, &format!("{done}{after}"));
            let caret = done.encode_utf16().count() as u32;
            let _ = input.set_selection_range(caret, caret);
            TYPING.with_borrow_mut(|typing| typing.edit(input.value()));
        }
        offer.set(if choices.len() > 1 { choices.join("  ") } else { String::new() });
        Ok(())
    });
}

#[cfg(test)]
mod tests {
    use super::is_unfinished;

    #[test]
    fn a_here_document_waits_for_its_last_line() {
        assert!(["cat <<'EOF' | k apply -f -", "k apply -f - <<EOF\na: b", "k get \\"].into_iter().all(is_unfinished));
        assert!(!["k get ep", "k apply -f - <<-EOF\na: b\nEOF"].into_iter().any(is_unfinished));
    }
}
