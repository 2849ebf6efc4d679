//! What a flag is, and those that every verb accepts. A flag of one verb lives in that verb's file.

/// One of kubectl's flags.
#[derive(Clone, Copy)]
pub struct Flag {
    pub long: &'static str,
    pub short: Option<char>,
    /// What help calls its value. A switch has none.
    pub value: Option<&'static str>,
    /// The values that completion offers. Of a switch, those that it takes besides `true` and `false`.
    pub choices: &'static [&'static str],
}

impl Flag {
    pub(super) const fn switch(long: &'static str) -> Self {
        Self { long, short: None, value: None, choices: &[] }
    }

    pub(super) const fn valued(long: &'static str, value: &'static str) -> Self {
        Self { value: Some(value), ..Self::switch(long) }
    }

    pub(super) const fn short(self, letter: char) -> Self {
        Self { short: Some(letter), ..self }
    }

    pub(super) const fn choices(self, choices: &'static [&'static str]) -> Self {
        Self { choices, ..self }
    }

    pub(super) fn spellings(&self) -> impl Iterator<Item = String> {
        self.short.map(|letter| format!("-{letter}")).into_iter().chain([format!("--{}", self.long)])
    }

    /// `[-o yaml|json]`, as help has it.
    pub(super) fn usage(&self) -> String {
        let name = self.spellings().next().unwrap_or_default();
        match (self.value, self.choices) {
            (None, _) => format!("[{name}]"),
            (Some(value), []) => format!("[{name} {value}]"),
            (Some(_), choices) => format!("[{name} {}]", choices.join("|")),
        }
    }
}

pub const NAMESPACE: Flag = Flag::valued("namespace", "NS").short('n');
pub const ALL_NAMESPACES: Flag = Flag::switch("all-namespaces").short('A');
pub const SELECTOR: Flag = Flag::valued("selector", "SELECTOR").short('l');
pub const OUTPUT: Flag = Flag::valued("output", "FORMAT").short('o').choices(&[
    "yaml",
    "kyaml",
    "json",
    "wide",
    "name",
    "jsonpath=",
    "custom-columns=",
]);
pub const SHOW_LABELS: Flag = Flag::switch("show-labels");
pub const NO_HEADERS: Flag = Flag::switch("no-headers");
pub const WATCH: Flag = Flag::switch("watch").short('w');
pub const OVERWRITE: Flag = Flag::switch("overwrite");
pub const ALL: Flag = Flag::switch("all");
pub const REPLICAS: Flag = Flag::valued("replicas", "N");
pub const RECURSIVE: Flag = Flag::switch("recursive").short('R');
pub const WAIT: Flag = Flag::switch("wait");

/// These may stand before the verb. A verb that has no use for one refuses it.
pub const COMMON_FLAGS: &[Flag] =
    &[NAMESPACE, ALL_NAMESPACES, SELECTOR, OUTPUT, SHOW_LABELS, NO_HEADERS, WATCH, OVERWRITE, ALL, REPLICAS, WAIT];

/// Every verb takes these, as in kubectl.
pub const GLOBAL_FLAGS: &[Flag] = &[
    NAMESPACE,
    // Wherever there is a `-f`.
    RECURSIVE,
    // Every request is answered at once.
    Flag::valued("request-timeout", "DURATION"),
    // There is one cluster, and any name stands for it.
    Flag::valued("context", "NAME"),
    Flag::valued("kubeconfig", "FILE"),
];
