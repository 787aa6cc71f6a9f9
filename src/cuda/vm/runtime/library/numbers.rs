//! Reads the number that a text starts with, as `strtol` and `strtod` do. Each gives the bytes that it took.

pub fn spaces(text: &[u8]) -> usize {
    text.iter().take_while(|&&byte| is_space(byte)).count()
}

pub fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == 0x0b
}

/// Whether it is negative, and where its digits start.
fn sign(text: &[u8]) -> (bool, usize) {
    let at = spaces(text);
    (text.get(at) == Some(&b'-'), at + usize::from(matches!(text.get(at), Some(b'+' | b'-'))))
}

/// Base 0 goes by the prefix. A number that is too large saturates.
pub fn integer(text: &[u8], base: u32, is_signed: bool) -> Option<(u64, usize)> {
    let (is_negative, at) = sign(text);
    let (base, at) = match (base, &text[at..]) {
        (0 | 16, [b'0', b'x' | b'X', digit, ..]) if digit.is_ascii_hexdigit() => (16, at + 2),
        (0, [b'0', ..]) => (8, at),
        (0, _) => (10, at),
        (2..=36, _) => (base, at),
        _ => return None,
    };
    let digits = text[at..].iter().map_while(|&byte| char::from(byte).to_digit(base));
    let (size, count) = digits.fold((0_i128, 0), |(size, count), digit| {
        ((size * i128::from(base) + i128::from(digit)).min(1 << 64), count + 1)
    });
    let value = if is_negative { -size } else { size };
    let bits = match is_signed {
        true => value.clamp(i64::MIN.into(), i64::MAX.into()) as u64,
        false if size == 1 << 64 => u64::MAX,
        false => value as u64,
    };
    (count > 0).then_some((bits, at + count))
}

pub fn real(text: &[u8]) -> Option<(f64, usize)> {
    let (start, (_, mut end)) = (spaces(text), sign(text));
    let digits = |from: usize| from + text[from..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let is_word = |word: &&str| {
        text.get(end..end + word.len()).is_some_and(|found| found.eq_ignore_ascii_case(word.as_bytes()))
    };
    if let Some(word) = ["infinity", "inf", "nan"].into_iter().find(is_word) {
        end += word.len();
    } else {
        end = digits(end);
        if text.get(end) == Some(&b'.') {
            end = digits(end + 1);
        }
        if let [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = text[end..] {
            end = digits(end + 2);
        }
    }
    Some((std::str::from_utf8(&text[start..end]).ok()?.parse().ok()?, end))
}
