//! Choosing the processor's instructions at run time. This is the crate's only `unsafe` code.
//!
//! The generator is written once, in plain Rust, and compiled once for each [`Cpu`]. Code takes on a `Cpu`'s
//! instructions by being inlined into [`Cpu::run`], which is why the hot functions are `inline(always)`.
#![allow(unsafe_code)]

/// An instruction set that this processor is known to have.
pub(crate) trait Cpu: Copy + Send + Sync + 'static {
    /// What to call it.
    const NAME: &'static str;

    /// Calls `work` as a function of its own, compiled for these instructions.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;
}

/// Whatever the build's target allows.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Cpu for Portable {
    const NAME: &'static str = "portable";

    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

#[cfg(target_arch = "x86_64")]
pub(crate) use x86::Avx2;

#[cfg(target_arch = "x86_64")]
mod x86 {
    /// Proof that the processor has the instructions that `with_avx2` enables: only `detect` can make one.
    #[derive(Clone, Copy)]
    pub(crate) struct Avx2(());

    impl Avx2 {
        pub(crate) fn detect() -> Option<Avx2> {
            let present = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("popcnt");
            present.then_some(Avx2(()))
        }
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    #[inline(never)]
    fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    impl super::Cpu for Avx2 {
        const NAME: &'static str = "avx2+bmi2";

        #[inline(always)]
        fn run<R>(self, work: impl FnOnce() -> R) -> R {
            // SAFETY: `self` exists, so `detect` found every feature that `with_avx2` enables.
            unsafe { with_avx2(work) }
        }
    }
}
