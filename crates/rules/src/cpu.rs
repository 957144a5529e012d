//! Run-time choice of instruction set.
//!
//! Hot code is generic over a [`Cpu`] token and marked `#[inline(always)]`, so that it is compiled
//! once for each token. A recursive function wraps its body in [`Cpu::run`].

/// Proof that the processor has a set of instructions.
pub trait Cpu: Copy + Send + Sync + 'static {
    /// Calls `body`. Whatever is inlined into it may use this token's instructions.
    fn run<R>(self, body: impl FnOnce() -> R) -> R;

    /// The AVX2 token, for code with a hand-written vector twin.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        None
    }
}

/// The instructions that every processor of the build's target has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portable;

impl Cpu for Portable {
    #[inline(always)]
    fn run<R>(self, body: impl FnOnce() -> R) -> R {
        #[inline]
        fn call<R>(body: impl FnOnce() -> R) -> R {
            body()
        }
        call(body)
    }
}

/// Defines the token for some x86-64 features.
macro_rules! x86_token {
    ($(#[$doc:meta])* $name:ident: [$($feature:tt),+] $($methods:tt)*) => {
        $(#[$doc])*
        #[cfg(target_arch = "x86_64")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name(());

        #[cfg(target_arch = "x86_64")]
        impl $name {
            fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&+).then_some(Self(()))
            }
        }

        #[cfg(target_arch = "x86_64")]
        impl Cpu for $name {
            #[inline(always)]
            fn run<R>(self, body: impl FnOnce() -> R) -> R {
                $(#[target_feature(enable = $feature)])+
                fn call<R>(body: impl FnOnce() -> R) -> R {
                    body()
                }
                // SAFETY: only `detect` makes this token, after finding each of these features.
                unsafe { call(body) }
            }

            $($methods)*
        }
    };
}

x86_token! {
    /// popcnt and SSE 4.2.
    Popcnt: ["popcnt", "sse4.2"]
}

x86_token! {
    /// AVX2, BMI, lzcnt and popcnt.
    Avx2: ["avx2", "bmi1", "bmi2", "lzcnt", "popcnt"]

    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        Some(self)
    }
}

/// One of the tokens, chosen at run time. [`with_cpu!`](crate::with_cpu) unpacks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CpuPath {
    /// Runs anywhere.
    Portable,
    /// x86-64 processors since about 2008.
    #[cfg(target_arch = "x86_64")]
    Popcnt(Popcnt),
    /// x86-64 processors since about 2013.
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
}

impl CpuPath {
    /// The fastest path that this processor can run.
    pub fn detect() -> Self {
        Self::available().last().unwrap_or(Self::Portable)
    }

    /// Every path that this processor can run, from the slowest.
    pub fn available() -> impl Iterator<Item = Self> {
        let paths = [
            Some(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            Popcnt::detect().map(Self::Popcnt),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Self::Avx2),
        ];
        paths.into_iter().flatten()
    }

    /// A short name for logs and version strings.
    pub fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Popcnt(_) => "popcnt",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
        }
    }
}

/// Evaluates an expression with a [`CpuPath`](crate::cpu::CpuPath)'s token bound to a name.
#[doc(hidden)]
#[macro_export]
macro_rules! with_cpu {
    ($path:expr, |$cpu:ident| $body:expr) => {
        match $path {
            #[cfg(target_arch = "x86_64")]
            $crate::cpu::CpuPath::Avx2($cpu) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::cpu::CpuPath::Popcnt($cpu) => $body,
            _ => {
                let $cpu = $crate::cpu::Portable;
                $body
            }
        }
    };
}
