//! Labelled inputs.

use web_sys::HtmlInputElement;
use yew::prelude::*;
use yew::virtual_dom::VTag;

#[derive(Properties, PartialEq)]
pub struct CheckboxProps {
    pub label: AttrValue,
    pub checked: bool,
    #[prop_or_default]
    pub disabled: bool,
    pub onchange: Callback<bool>,
}

#[component]
pub fn Checkbox(CheckboxProps { label, checked, disabled, onchange }: &CheckboxProps) -> Html {
    let onchange = onchange.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <label class="check">
            <input type="checkbox" checked={*checked} disabled={*disabled} {onchange} />{ label }
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct SelectProps {
    pub label: AttrValue,
    /// Each is a value and its title.
    pub choices: Vec<(String, String)>,
    pub chosen: AttrValue,
    pub onchange: Callback<String>,
}

#[component]
pub fn Select(SelectProps { label, choices, chosen, onchange }: &SelectProps) -> Html {
    let option = |(value, title): &(String, String)| {
        let mut option = VTag::new("option");
        // As a property: a list that the reader has touched ignores the attribute.
        option.add_property("selected", value == chosen.as_str());
        option.add_attribute("value", value.clone());
        option.add_child(title.clone().into());
        Html::from(option)
    };
    html! {
        <label class="select">
            <span>{ label }</span>
            <select onchange={onchange.reform(|event| super::value(&event))}>{ for choices.iter().map(option) }</select>
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct FieldProps {
    pub label: AttrValue,
    pub value: AttrValue,
    /// Called when the reader has finished typing.
    pub onchange: Callback<String>,
    /// Has `onchange` called for each key too, where a button beside the field acts on its text.
    #[prop_or_default]
    pub is_live: bool,
    /// The id of a `datalist` of suggestions.
    #[prop_or_default]
    pub list: Option<AttrValue>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
}

/// It follows `value`, except while the reader types. An entry that was refused stays, to be corrected.
#[component]
pub fn Field(FieldProps { label, value, onchange, is_live, list, placeholder }: &FieldProps) -> Html {
    let (input, is_typing) = (use_node_ref(), use_mut_ref(|| false));
    let follow = {
        let (input, value) = (input.clone(), value.clone());
        move || input.cast::<HtmlInputElement>().iter().for_each(|input| input.set_value(&value))
    };
    use_effect_with(value.clone(), {
        let (is_typing, follow) = (is_typing.clone(), follow.clone());
        move |_| {
            if !*is_typing.borrow() {
                follow();
            }
        }
    });
    let oninput = {
        let (is_typing, onchange) = (is_typing.clone(), is_live.then(|| onchange.clone()));
        move |event: InputEvent| {
            *is_typing.borrow_mut() = true;
            if let Some(onchange) = &onchange {
                onchange.emit(super::value(&event));
            }
        }
    };
    let onchange = {
        let is_typing = is_typing.clone();
        onchange.reform(move |event| {
            *is_typing.borrow_mut() = false;
            super::value(&event)
        })
    };
    // Typing that is taken back ends with no change.
    let onblur = move |_| {
        if is_typing.take() {
            follow();
        }
    };
    html! {
        <label class="field">
            <span>{ label }</span>
            <input ref={input} type="text" {list} spellcheck="false" autocapitalize="off" autocomplete="off"
                {placeholder} {oninput} {onchange} {onblur} />
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct TextAreaProps {
    pub label: AttrValue,
    pub text: UseStateHandle<String>,
    pub rows: u32,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
}

/// For what is pasted from a terminal.
#[component]
pub fn TextArea(TextAreaProps { label, text, rows, placeholder }: &TextAreaProps) -> Html {
    let setter = text.setter();
    html! {
        <label class="area">
            <span>{ label }</span>
            <textarea rows={rows.to_string()} spellcheck="false" autocapitalize="off" value={(**text).clone()}
                {placeholder} oninput={move |event: InputEvent| setter.set(super::value(&event))} />
        </label>
    }
}
