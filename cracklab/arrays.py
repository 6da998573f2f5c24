"""Names for the arrays that pass between modules."""

from typing import Any, TypeAlias

from numpy.typing import NDArray

# OpenCV's stubs do not keep dtypes, so shapes and dtypes are stated where an array is used.
Array: TypeAlias = NDArray[Any]
