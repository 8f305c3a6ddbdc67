//! Chooses vector instructions at run time, so that one ordinary build suits every processor.

/// Which SIMD instructions to use. A value can only be made for instructions that the processor
/// has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Vectors {
    #[cfg(target_arch = "x86_64")]
    avx2: bool,
}

impl Vectors {
    /// What every processor of the target has, such as SSE2 or NEON.
    #[cfg(test)]
    pub const PORTABLE: Self = Self {
        #[cfg(target_arch = "x86_64")]
        avx2: false,
    };

    pub fn widest() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            avx2: is_x86_feature_detected!("avx2"),
        }
    }

    /// Runs `job`, compiled for these instructions. Only code that is inlined into `job` is
    /// compiled that way, which is why the functions that lead to the inner loops are
    /// `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, job: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            #[target_feature(enable = "avx2")]
            fn with_avx2<T>(job: impl FnOnce() -> T) -> T {
                job()
            }
            // SAFETY: the job is safe code, so the call only needs a processor with AVX2. The
            // field is private, and true only where `widest` has detected that.
            return unsafe { with_avx2(job) };
        }
        job()
    }
}
