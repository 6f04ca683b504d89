//! Which languages there are: those built in, and those that the host has found on disk.

use bevy::prelude::*;
use fluent_bundle::FluentResource;

use crate::{file_trouble::FileProblem, platform::Translation};

/// The code and `game.ftl` of each folder in `assets/locales`.
pub(super) const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
/// What a missing message falls back to.
const ENGLISH: &str = "en";

pub(super) struct Language {
    /// In lower case, such as `da` or `pt-br`.
    pub(super) code: &'static str,
    /// In the language itself.
    pub(super) name: String,
    pub(super) built_in: Option<&'static str>,
    /// A later one's messages come before an earlier one's.
    pub(super) edits: Vec<String>,
}

/// English is the first.
#[derive(Resource, Deref)]
pub(super) struct Languages(Vec<Language>);

#[derive(Clone, Debug, PartialEq)]
pub enum BadTranslation {
    NotRead(FileProblem),
    /// The message on this line is passed over.
    Mistake {
        file: String,
        line: usize,
    },
}

impl Languages {
    pub(super) fn new(translations: Vec<Translation>) -> (Self, Option<BadTranslation>) {
        let (mut languages, mut fault) = (Self(Vec::new()), None);
        languages.named(ENGLISH);
        for &(code, text) in BUILT_IN {
            languages.named(code).built_in = Some(text);
        }
        for Translation { code, file, text } in translations {
            let language = languages.named(&code);
            match text {
                Ok(text) if language.built_in == Some(&text) => {}
                Ok(text) => {
                    if let Err((_, errors)) = FluentResource::try_new(text.clone()) {
                        let start = errors[0].slice.as_ref().unwrap_or(&errors[0].pos).start;
                        let line = 1 + text.bytes().take(start).filter(|&it| it == b'\n').count();
                        fault = Some(BadTranslation::Mistake { file, line });
                    }
                    language.edits.push(text);
                }
                Err(trouble) => {
                    fault = Some(BadTranslation::NotRead(FileProblem { file, trouble }))
                }
            }
        }
        languages.0.iter_mut().for_each(Language::find_name);
        (languages, fault)
    }

    fn named(&mut self, code: &str) -> &mut Language {
        let code = evened(code);
        let at = self.0.iter().position(|language| language.code == code);
        let at = at.unwrap_or_else(|| {
            self.0.push(Language {
                name: code.clone(),
                // There are few, and they last as long as the game.
                code: code.leak(),
                built_in: None,
                edits: Vec::new(),
            });
            self.0.len() - 1
        });
        &mut self.0[at]
    }

    /// The language that a tag such as `da-DK` or `da_DK.UTF-8` names.
    pub(super) fn find(&self, tag: &str) -> Option<&Language> {
        let tag = evened(tag);
        let general = tag.split('-').next()?;
        let with = |is_it: &dyn Fn(&str) -> bool| self.iter().find(|it| is_it(it.code));
        with(&|code| code == tag)
            .or_else(|| with(&|code| code == general))
            .or_else(|| with(&|code| code.split('-').next() == Some(general)))
    }
}

impl Language {
    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        let edits = self.edits.iter().map(String::as_str);
        self.built_in.into_iter().chain(edits)
    }

    /// A copy of English that has not been given a name yet goes by its code.
    fn find_name(&mut self) {
        let lines = self.texts().flat_map(str::lines);
        let names = lines.filter_map(|line| line.strip_prefix("language-name")?.split_once('='));
        let name = names.last().map(|(_, name)| name.trim());
        let name =
            name.filter(|name| !name.is_empty() && (*name != "English" || self.code == ENGLISH));
        self.name = name.unwrap_or(self.code).chars().take(24).collect();
    }
}

fn evened(tag: &str) -> String {
    let tag = tag.split('.').next().unwrap_or_default();
    tag.to_ascii_lowercase().replace('_', "-")
}

/// Checks a language tag from the command line.
pub(crate) fn parse_language(tag: &str, translations: Vec<Translation>) -> Result<String, String> {
    let (languages, _) = Languages::new(translations);
    let known = || Vec::from_iter(languages.iter().map(|it| it.code)).join(", ");
    (languages.find(tag).map(|language| language.code.to_owned()))
        .ok_or_else(|| format!("the game speaks these languages: {}", known()))
}
