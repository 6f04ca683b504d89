//! Which languages there are: those built in, and those that the host has found on disk.

use fluent_bundle::FluentResource;

use crate::file_error::{FileError, FileErrorKind};

/// The code and `game.ftl` of each folder in `assets/locales`.
pub(crate) const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
/// What a missing message falls back to.
const ENGLISH: &str = "en";

/// A `game.ftl` on disk.
pub(crate) struct Translation {
    /// The name of its folder.
    pub(crate) code: String,
    pub(crate) file: String,
    pub(crate) text: Result<String, FileErrorKind>,
}

pub(crate) struct Language {
    /// In lower case, such as `da` or `pt-br`.
    pub(crate) code: &'static str,
    /// In the language itself.
    pub(crate) name: String,
    pub(crate) built_in: Option<&'static str>,
    /// A later one's messages come before an earlier one's.
    pub(crate) edits: Vec<String>,
}

/// English is the first.
#[cfg_attr(feature = "game", derive(bevy::prelude::Resource))]
pub(crate) struct Languages {
    pub(crate) all: Vec<Language>,
    pub(crate) error: Option<TranslationError>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TranslationError {
    NotRead(FileError),
    /// The message on this line is passed over.
    Syntax {
        file: String,
        line: usize,
    },
}

impl Languages {
    pub(crate) fn new(translations: Vec<Translation>) -> Self {
        let (all, mut error) = (Vec::new(), None);
        let mut languages = Self { all, error: None };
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
                        error = Some(TranslationError::Syntax { file, line });
                    }
                    language.edits.push(text);
                }
                Err(error_kind) => {
                    error = Some(TranslationError::NotRead(FileError { file, error_kind }))
                }
            }
        }
        languages.all.iter_mut().for_each(Language::find_name);
        Self { error, ..languages }
    }

    fn named(&mut self, code: &str) -> &mut Language {
        let code = normalised(code);
        let at = self.all.iter().position(|language| language.code == code);
        let at = at.unwrap_or_else(|| {
            self.all.push(Language {
                name: code.clone(),
                // Languages are few, and last as long as the game, so their codes can leak.
                code: code.leak(),
                built_in: None,
                edits: Vec::new(),
            });
            self.all.len() - 1
        });
        &mut self.all[at]
    }

    /// The language that a tag such as `da-DK` or `da_DK.UTF-8` names.
    pub(crate) fn find(&self, tag: &str) -> Option<&Language> {
        let tag = normalised(tag);
        let general = tag.split('-').next()?;
        let with = |is_it: &dyn Fn(&str) -> bool| self.all.iter().find(|it| is_it(it.code));
        with(&|code| code == tag)
            .or_else(|| with(&|code| code == general))
            .or_else(|| with(&|code| code.split('-').next() == Some(general)))
    }
}

impl Language {
    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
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

fn normalised(tag: &str) -> String {
    let tag = tag.split('.').next().unwrap_or_default();
    tag.to_ascii_lowercase().replace('_', "-")
}

/// Checks a language tag from the command line.
pub(crate) fn parse_language(tag: &str, translations: Vec<Translation>) -> Result<String, String> {
    let languages = Languages::new(translations);
    let known = || Vec::from_iter(languages.all.iter().map(|it| it.code)).join(", ");
    (languages.find(tag).map(|language| language.code.to_owned()))
        .ok_or_else(|| format!("the game speaks these languages: {}", known()))
}
