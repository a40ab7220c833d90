//! Walking XML element by element, without recursion and without a DTD's entities.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::escape::{resolve_xml_entity, unescape};
use quick_xml::events::attributes::Attribute;
use quick_xml::events::{BytesStart, Event};

use super::error::quoted;
use super::{MAX_DEPTH, Place, ReadError};

/// The most namespaces in force at once. Each prefix is looked up among them all.
const MOST_NAMESPACES: usize = 256;

pub(crate) struct Xml<'x> {
    source: &'x str,
    reader: Reader<&'x [u8]>,
    /// The open elements, from the root.
    open: Vec<BytesStart<'x>>,
    /// The namespaces in force: the depth at which each is declared, its prefix and its address.
    namespaces: Vec<(usize, String, String)>,
    /// If closing tags that close nothing are passed over, their count and the first one's place.
    strays: Option<(usize, String)>,
}

/// The start of an element.
pub(crate) struct Element<'x> {
    tag: BytesStart<'x>,
    /// 1 for the root.
    pub(crate) depth: usize,
}

impl Element<'_> {
    /// Its name, without a namespace's prefix.
    pub(crate) fn name(&self) -> &str {
        self.tag.local_name().into_inner()
    }

    /// An attribute's value, by its name without a namespace's prefix.
    pub(crate) fn attribute(&self, name: &str) -> Option<Cow<'_, str>> {
        let [value] = self.attributes([name]);
        value
    }

    /// The values of several attributes, in one pass.
    pub(crate) fn attributes<const N: usize>(&self, names: [&str; N]) -> [Option<Cow<'_, str>>; N] {
        let mut values = [const { None }; N];
        for Attribute { key, value } in
            self.tag.attributes().with_checks(false).map_while(Result::ok)
        {
            let at = |name| names.iter().position(|wanted| *wanted == name);
            // A name with a prefix gives way to one without.
            let prefixed = || at(key.local_name().into_inner()).filter(|&at| values[at].is_none());
            if let Some(at) = at(key.into_inner()).or_else(prefixed) {
                values[at] = Some(match unescape(&value) {
                    Ok(Cow::Owned(unescaped)) => unescaped.into(),
                    _ => value,
                });
            }
        }
        values
    }
}

impl<'x> Xml<'x> {
    pub(crate) fn new(source: &'x str) -> Self {
        let mut reader = Reader::from_str(source);
        reader.config_mut().allow_dangling_amp = true;
        reader.config_mut().allow_unmatched_ends = true;
        reader.config_mut().check_end_names = false;
        Self { source, reader, open: Vec::new(), namespaces: Vec::new(), strays: None }
    }

    /// A reader that passes over a closing tag if no element of its name is open.
    #[cfg(feature = "gpx")]
    pub(crate) fn forgiving(source: &'x str) -> Self {
        Self { strays: Some((0, String::new())), ..Self::new(source) }
    }

    /// A warning, if closing tags have been passed over.
    #[cfg(feature = "gpx")]
    pub(crate) fn stray_tags(&self) -> Option<String> {
        let (count, first) = self.strays.as_ref().filter(|(count, _)| *count > 0)?;
        let more = if *count > 1 { format!(", as are {} more", count - 1) } else { String::new() };
        Some(format!("{first} closes nothing, and is passed over{more}"))
    }

    /// The name of the element that has just begun, or `""` if it belongs to another vocabulary.
    ///
    /// Its own are the namespaces whose address holds `address`, the root's, and none at all.
    #[cfg(feature = "gpx")]
    pub(crate) fn name_in<'e>(&self, address: &str, element: &'e Element) -> &'e str {
        let prefix =
            |tag: &'_ BytesStart| tag.name().prefix().map_or(0, |it| it.into_inner().len());
        let bound = |tag: &BytesStart, depth: usize| {
            let prefix = &tag.name().into_inner()[..prefix(tag)];
            let mut namespaces = self.namespaces.iter().rev();
            namespaces.find(|it| it.0 <= depth && it.1 == prefix).map(|it| it.2.as_str())
        };
        let root = self.open.first().unwrap_or(&element.tag);
        let is_plain = prefix(&element.tag) == 0;
        let is_own = is_plain && self.namespaces.last().is_none_or(|it| it.0 == 1)
            || match bound(&element.tag, element.depth) {
                Some(own) => own.is_empty() || own.contains(address) || Some(own) == bound(root, 1),
                None => is_plain || element.tag.name().prefix() == root.name().prefix(),
            };
        if is_own { element.name() } else { "" }
    }

    /// The name and text of the next child of `parent`, if it is as plain as `<ele>12</ele>`.
    ///
    /// This takes one step where the events take three, and most of a track is such children. It
    /// may follow only the start of `parent`, or itself. The child is in the namespace of `parent`.
    #[cfg(feature = "gpx")]
    pub(crate) fn plain_child(&mut self, parent: &Element) -> Option<(&'x str, &'x str)> {
        use std::io::BufRead;

        if self.open.len() != parent.depth || parent.tag.name().prefix().is_some() {
            return None;
        }
        let unread = self.source.get(self.source.len() - self.reader.get_ref().len()..)?;
        let rest = unread.trim_ascii_start().strip_prefix('<')?;
        let (name, rest) = rest.split_at(rest.bytes().position(|byte| !byte.is_ascii_lowercase())?);
        let rest = rest.strip_prefix('>')?;
        let (text, rest) =
            rest.split_at(rest.bytes().position(|byte| matches!(byte, b'<' | b'&'))?);
        let rest = rest.strip_prefix("</")?.strip_prefix(name)?.strip_prefix('>')?;
        self.reader.stream().consume(unread.len() - rest.len());
        Some((name, text))
    }

    /// Passes over the rest of an element.
    #[cfg(feature = "gpx")]
    pub(crate) fn skip(&mut self, element: &Element) -> Result<(), ReadError> {
        while self.descendant(element.depth)?.is_some() {}
        Ok(())
    }

    /// The line that has been reached.
    pub(crate) fn place(&self) -> Place {
        let read = self.source.floor_char_boundary(self.reader.buffer_position() as usize);
        let line = self.source[..read].lines().count().max(1);
        Place::new(format_args!("line {line}")).at(line, None)
    }

    /// The next element inside the open one of this depth, at any level; 0 stands for the file.
    pub(crate) fn descendant(&mut self, depth: usize) -> Result<Option<Element<'x>>, ReadError> {
        while self.open.len() >= depth {
            let depth = self.open.len() + 1;
            match self.event()? {
                Event::Start(tag) | Event::Empty(tag) => {
                    self.declare(&tag, depth)?;
                    return Ok(Some(Element { tag, depth }));
                }
                Event::Eof => break,
                _ => {}
            }
        }
        Ok(None)
    }

    /// Brings the namespaces up to date. quick-xml's `NsReader` would parse every attribute for this.
    fn declare(&mut self, tag: &BytesStart, depth: usize) -> Result<(), ReadError> {
        while self.namespaces.pop_if(|it| it.0 >= depth).is_some() {}
        if !tag.attributes_raw().contains('x') {
            return Ok(());
        }
        for Attribute { key, value } in tag.attributes().with_checks(false).map_while(Result::ok) {
            if let Some(prefix) = key.into_inner().strip_prefix("xmlns") {
                self.namespaces.push((depth, prefix.trim_start_matches(':').into(), value.into()));
                ReadError::check_size(self.namespaces.len(), MOST_NAMESPACES, "namespaces")?;
            }
        }
        Ok(())
    }

    /// The next element directly inside `parent`, whatever is left of the one before it.
    pub(crate) fn child(&mut self, parent: &Element) -> Result<Option<Element<'x>>, ReadError> {
        while let Some(element) = self.descendant(parent.depth)? {
            if element.depth == parent.depth + 1 {
                return Ok(Some(element));
            }
        }
        Ok(None)
    }

    /// The text inside the element that has just begun.
    pub(crate) fn text(&mut self, element: &Element) -> Result<Cow<'x, str>, ReadError> {
        let mut text = Cow::Borrowed("");
        while self.open.len() >= element.depth {
            text += match self.event()? {
                Event::Text(part) => part.into_inner(),
                Event::CData(part) => part.into_inner(),
                Event::GeneralRef(entity) => match entity.resolve_char_ref() {
                    Ok(Some(c)) => c.to_string().into(),
                    _ => resolve_xml_entity(&entity)
                        .map_or_else(|| format!("&{};", &*entity).into(), Cow::Borrowed),
                },
                // Spaces, tabs and line breaks are elements in OpenDocument.
                Event::Empty(tag)
                    if matches!(tag.local_name().into_inner(), "s" | "tab" | "line-break") =>
                {
                    " ".into()
                }
                _ => continue,
            };
        }
        Ok(text)
    }

    #[inline]
    fn event(&mut self) -> Result<Event<'x>, ReadError> {
        let event = self.reader.read_event().map_err(|error| self.place().malformed(error))?;
        match &event {
            Event::Start(tag) => {
                self.open.push(tag.clone());
                ReadError::check_size(self.open.len(), MAX_DEPTH, "levels of nesting")?;
            }
            Event::End(tag) if self.open.pop_if(|open| open.name() == tag.name()).is_none() => {
                self.pass_over(tag.name().into_inner())?;
            }
            Event::Eof if !self.open.is_empty() => {
                return Err(self.place().malformed("the file is cut off before its closing tags"));
            }
            _ => {}
        }
        Ok(event)
    }

    /// Deals with a closing tag that is not the innermost element's.
    #[cold]
    fn pass_over(&mut self, name: &str) -> Result<(), ReadError> {
        let is_open = self.open.iter().any(|open| open.name().into_inner() == name);
        let tag = |name: &str| quoted(&format!("</{name}>"));
        self.strays = Some(match self.strays.take().filter(|_| !is_open) {
            Some((0, _)) => (1, format!("{}: {}", self.place(), tag(name))),
            Some((count, first)) => (count + 1, first),
            None => {
                let due = self.open.last().map(|open| tag(open.name().into_inner()));
                let due = due.unwrap_or_else(|| "no closing tag".into());
                return Err(self
                    .place()
                    .malformed(format!("found {} where {due} is due", tag(name))));
            }
        });
        Ok(())
    }
}
