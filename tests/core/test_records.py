import numba
import numpy as np

from pacsim.core.records import blank, record


def test_nested_records_are_aligned_as_numba_expects():
    wide = record(value=np.int64)
    outer = record(flag=np.int8, one=wide, other_flag=np.int8, many=(wide, 2), last=np.int8)
    assert [outer.fields[name][1] for name in outer.names] == [0, 8, 16, 24, 40]
    assert numba.from_dtype(outer).size == 48
    assert blank(outer).one.value == 0
