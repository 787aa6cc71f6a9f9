//! `math.h`, from `libm`, so that every machine gives the same digits.

use libm::Libm;

use crate::code::arithmetic::Bits;
use crate::code::{Maths, Scalar};
use crate::machine::settings::cost;

/// The first argument's type says whether the arguments and result are `float` or `double`.
#[inline]
pub fn evaluate(function: Maths, ty: Scalar, arguments: [u64; 3]) -> u64 {
    macro_rules! in_type {
        ($ty:ty) => {{
            type Of = Libm<$ty>;
            let [x, y, z] = arguments.map(<$ty>::of);
            match function {
                Maths::Sqrt => x.sqrt(),
                Maths::Rsqrt => (1.0 / f64::from(x).sqrt()) as $ty,
                Maths::Cbrt => Of::cbrt(x),
                Maths::Fabs => x.abs(),
                Maths::Exp => Of::exp(x),
                Maths::Exp2 => Of::exp2(x),
                Maths::Exp10 => Of::exp10(x),
                Maths::Expm1 => Of::expm1(x),
                Maths::Log => Of::log(x),
                Maths::Log2 => Of::log2(x),
                Maths::Log10 => Of::log10(x),
                Maths::Log1p => Of::log1p(x),
                Maths::Sin => Of::sin(x),
                Maths::Cos => Of::cos(x),
                Maths::Tan => Of::tan(x),
                Maths::Asin => Of::asin(x),
                Maths::Acos => Of::acos(x),
                Maths::Atan => Of::atan(x),
                Maths::Sinh => Of::sinh(x),
                Maths::Cosh => Of::cosh(x),
                Maths::Tanh => Of::tanh(x),
                Maths::Asinh => Of::asinh(x),
                Maths::Acosh => Of::acosh(x),
                Maths::Atanh => Of::atanh(x),
                Maths::Erf => Of::erf(x),
                Maths::Erfc => Of::erfc(x),
                Maths::Tgamma => Of::tgamma(x),
                Maths::Lgamma => Of::lgamma(x),
                Maths::Floor => x.floor(),
                Maths::Ceil => x.ceil(),
                Maths::Trunc => x.trunc(),
                Maths::Round => x.round(),
                Maths::Rint => x.round_ties_even(),
                Maths::Pow => Of::pow(x, y),
                Maths::Atan2 => Of::atan2(x, y),
                Maths::Hypot => Of::hypot(x, y),
                Maths::Fmod => Of::fmod(x, y),
                Maths::Remainder => Of::remainder(x, y),
                Maths::Fmin => Of::fmin(x, y),
                Maths::Fmax => Of::fmax(x, y),
                Maths::Fdim => Of::fdim(x, y),
                Maths::Copysign => x.copysign(y),
                Maths::Nextafter => Of::nextafter(x, y),
                Maths::Ldexp => Of::ldexp(x, i32::of(arguments[1])),
                Maths::Ilogb => return Of::ilogb(x).bits(),
                Maths::Fma => Of::fma(x, y, z),
            }
            .bits()
        }};
    }
    if ty == Scalar::F32 { in_type!(f32) } else { in_type!(f64) }
}

/// Whether a GPU does it with no arithmetic, or we do it in an instruction or two.
fn is_simple(function: Maths) -> bool {
    use Maths::{Ceil, Copysign, Fabs, Floor, Fmax, Fmin, Ilogb, Nextafter, Rint, Round, Trunc};
    matches!(
        function,
        Fabs | Fmin | Fmax | Copysign | Floor | Ceil | Trunc | Round | Rint | Ilogb | Nextafter
    )
}

pub fn flops(function: Maths) -> u64 {
    if function == Maths::Fma { 2 } else { u64::from(!is_simple(function)) }
}

/// In steps.
pub fn cost(function: Maths) -> u64 {
    match function {
        Maths::Sqrt | Maths::Rsqrt | Maths::Fma => cost::LANE,
        Maths::Pow | Maths::Tgamma | Maths::Lgamma | Maths::Fmod | Maths::Remainder => 4 * cost::MATHS,
        _ if is_simple(function) => cost::LANE,
        _ => cost::MATHS,
    }
}
