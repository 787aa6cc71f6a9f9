//! The C, C++ and CUDA libraries, as headers that are compiled with each program.

macro_rules! headers {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("include/", $name)))),*] };
}

const HEADERS: &[(&str, &str)] = headers! {
    "algorithm" "array" "assert.h" "bits/builtins.h" "bits/float16.h" "bits/ranges.h" "bits/sorted.h"
    "bits/stdc++.h" "chrono" "complex" "cooperative_groups.h" "ctype.h" "cuComplex.h" "cuda_bf16.h" "cuda_fp16.h"
    "cuda_runtime.h" "cuda_runtime_api.h" "device_atomic_functions.h" "device_functions.h" "driver_types.h"
    "float.h" "fstream" "functional" "inttypes.h" "iomanip" "ios" "iostream" "istream" "iterator" "limits"
    "limits.h" "map" "math.h" "math_constants.h" "memory" "mma.h" "numeric" "ostream" "queue" "random" "ratio" "set"
    "sstream" "stack" "stddef.h" "stdexcept" "stdint.h" "stdio.h" "stdlib.h" "string" "string.h" "sys/time.h"
    "sys/types.h" "thread" "time.h" "tuple" "type_traits" "unistd.h" "utility" "vector" "vector_types.h"
};

/// Other names for a header, each as the text that includes it. Those with no text add nothing to `cuda_runtime.h`,
/// or hold only what [`super::unsupported_feature`] names: programs often include more than they use.
const ALIASES: &[(&str, &str)] = &[
    ("cassert", "#include <assert.h>"),
    ("cctype", "#include <ctype.h>"),
    ("cfloat", "#include <float.h>"),
    ("cinttypes", "#include <inttypes.h>"),
    ("cstdint", "#include <stdint.h>"),
    ("cstdio", "#include <stdio.h>"),
    ("exception new", "#include <stdexcept>"),
    ("getopt.h", "#include <unistd.h>"),
    ("unordered_map", "#include <map>"),
    ("unordered_set", "#include <set>"),
    ("cooperative_groups/reduce.h cooperative_groups/scan.h", "#include <cooperative_groups.h>"),
    (
        "climits cmath cstddef cstdlib cstring ctime initializer_list stdbool.h malloc.h memory.h strings.h",
        "",
    ),
    ("cuda.h cuda_profiler_api.h device_launch_parameters.h math_functions.h vector_functions.h", ""),
    ("builtin_types.h cuda_device_runtime_api.h device_types.h sm_20_atomic_functions.h", ""),
    ("atomic bitset cerrno cstdarg deque errno.h list mutex optional stdarg.h typeinfo", ""),
];

pub fn header(name: &str) -> Option<&'static str> {
    let mut known = HEADERS.iter().chain(ALIASES);
    known.find(|(names, _)| names.split(' ').any(|known| known == name)).map(|&(_, text)| text)
}
