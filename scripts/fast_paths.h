/* The usual case of the calls that the engine makes most. Any other case goes on to the real function. */

/* By default a compiler takes every check for an error to fail one time in ten, so it gives the later parts
   of a function little weight. */
#ifdef __has_builtin
#if __has_builtin(__builtin_expect_with_probability)
#undef likely
#undef unlikely
#define likely(x) __builtin_expect_with_probability(!!(x), 1, 0.9999)
#define unlikely(x) __builtin_expect_with_probability(!!(x), 0, 0.9999)
#endif
#endif

#ifndef Py_GIL_DISABLED

static inline PyObject *fast_item(PyObject *list, int64_t index) {
    if (unlikely((uint64_t)index >= (uint64_t)PyList_GET_SIZE(list))) return CPyList_GetItemInt64(list, index);
    return Py_NewRef(PyList_GET_ITEM(list, index));
}
#define CPyList_GetItemInt64 fast_item

static inline PyObject *fast_borrow(PyObject *list, int64_t index) {
    if (unlikely((uint64_t)index >= (uint64_t)PyList_GET_SIZE(list)))
        return CPyList_GetItemInt64Borrow(list, index);
    return PyList_GET_ITEM(list, index);
}
#define CPyList_GetItemInt64Borrow fast_borrow

/* Python's own first room is for 4 items, which a list of moves outgrows twice. */
#define FIRST_ROOM 16
#define SECOND_ROOM 64
static Py_NO_INLINE int grow_and_append(PyListObject *list, PyObject *item) {
    Py_ssize_t size = Py_SIZE(list), room = size < FIRST_ROOM ? FIRST_ROOM : SECOND_ROOM;
    PyObject **items = size < room ? PyMem_Realloc(list->ob_item, room * sizeof(PyObject *)) : NULL;
    if (items == NULL) return PyList_Append((PyObject *)list, item);
    list->ob_item = items;
    list->allocated = room;
    items[size] = Py_NewRef(item);
    Py_SET_SIZE(list, size + 1);
    return 0;
}

static inline int fast_append(PyObject *list, PyObject *item) {
    Py_ssize_t size = PyList_GET_SIZE(list);
    if (unlikely(size >= ((PyListObject *)list)->allocated)) return grow_and_append((PyListObject *)list, item);
    Py_SET_SIZE(list, size + 1);
    PyList_SET_ITEM(list, size, Py_NewRef(item));
    return 0;
}
#define PyList_Append fast_append

static inline bool fast_set_item(PyObject *list, int64_t index, PyObject *item) {
    if (unlikely((uint64_t)index >= (uint64_t)PyList_GET_SIZE(list)))
        return CPyList_SetItemInt64(list, index, item);
    Py_SETREF(((PyListObject *)list)->ob_item[index], item);
    return true;
}
#define CPyList_SetItemInt64 fast_set_item

/* A tagged integer is twice the number, or odd if it is too large for that. */
static inline bool fast_is_below(CPyTagged whole, Py_ssize_t limit) {
    return CPyTagged_CheckShort(whole) && whole < (CPyTagged)limit << 1;
}

static PyObject *small_numbers[256];
static inline PyObject *fast_box(long long number) {
    if (unlikely((unsigned long long)number >= 256)) return PyLong_FromLongLong(number);
    if (unlikely(small_numbers[number] == NULL)) small_numbers[number] = PyLong_FromLongLong(number);
    return Py_XNewRef(small_numbers[number]);
}
#define PyLong_FromLongLong fast_box
#define CPyTagged_StealAsObject(whole) \
    (likely(fast_is_below(whole, 256)) ? fast_box((whole) >> 1) : CPyTagged_StealAsObject(whole))

static inline PyObject *fast_bytes(PyObject *list) {
    char cells[256];
    if (unlikely(!PyList_CheckExact(list) || PyList_GET_SIZE(list) > 256)) return PyBytes_FromObject(list);
    for (Py_ssize_t index = 0; index < PyList_GET_SIZE(list); index++) {
        PyObject *item = PyList_GET_ITEM(list, index);
        CPyTagged whole = PyLong_CheckExact(item) ? CPyTagged_BorrowFromObject(item) : CPY_INT_TAG;
        if (unlikely(!fast_is_below(whole, 256))) return PyBytes_FromObject(list);
        cells[index] = (char)(whole >> 1);
    }
    return PyBytes_FromStringAndSize(cells, PyList_GET_SIZE(list));
}
#define PyBytes_FromObject fast_bytes

static inline PyObject *fast_add_in_place(PyObject *one, PyObject *other) {
    bool piles = PyBytes_CheckExact(one) && PyBytes_CheckExact(other);
    return piles ? CPyBytes_Concat(one, other) : PyNumber_InPlaceAdd(one, other);
}
#define PyNumber_InPlaceAdd fast_add_in_place

static inline void fast_clear_weak(PyObject *object) {
    Py_ssize_t offset = Py_TYPE(object)->tp_weaklistoffset;
    if (offset <= 0 || *(PyObject **)((char *)object + offset) != NULL) PyObject_ClearWeakRefs(object);
}
#define PyObject_ClearWeakRefs fast_clear_weak

static inline double fast_unbox(PyObject *number) {
    return likely(PyFloat_CheckExact(number)) ? PyFloat_AS_DOUBLE(number) : PyFloat_AsDouble(number);
}
#define PyFloat_AsDouble fast_unbox

static inline double fast_float(CPyTagged whole) {
    if (unlikely(!CPyTagged_CheckShort(whole))) return CPyFloat_FromTagged(whole);
    return (double)CPyTagged_ShortAsSsize_t(whole);
}
#define CPyFloat_FromTagged fast_float

static inline CPyTagged fast_int(double number) {
    return likely(number > -1e9 && number < 1e9) ? (CPyTagged)(Py_ssize_t)number << 1 : CPyTagged_FromFloat(number);
}
#define CPyTagged_FromFloat fast_int

#define CPyByteArray_SetItem(cells, index, value)                                                  \
    (likely(PyByteArray_CheckExact(cells) && fast_is_below(index, Py_SIZE(cells)) && fast_is_below(value, 256)) \
         ? (((PyByteArrayObject *)(cells))->ob_start[(index) >> 1] = (char)((value) >> 1), true)   \
         : CPyByteArray_SetItem(cells, index, value))

static inline int fast_is_a(PyObject *object, PyTypeObject *wanted) {
    PyObject *bases = Py_TYPE(object)->tp_mro;
    if (unlikely(bases == NULL)) return PyType_IsSubtype(Py_TYPE(object), wanted);
    /* With single inheritance, a class stands as far from the end of every descendant's list as of its own. */
    Py_ssize_t usual = wanted->tp_mro == NULL ? -1 : PyTuple_GET_SIZE(bases) - PyTuple_GET_SIZE(wanted->tp_mro);
    if (likely(usual >= 0 && PyTuple_GET_ITEM(bases, usual) == (PyObject *)wanted)) return 1;
    for (Py_ssize_t index = 0; index < PyTuple_GET_SIZE(bases); index++)
        if (PyTuple_GET_ITEM(bases, index) == (PyObject *)wanted) return 1;
    return 0;
}
#undef PyObject_TypeCheck
#define PyObject_TypeCheck fast_is_a
#define CPy_TypeCheck(object, wanted) fast_is_a(object, (PyTypeObject *)(wanted))

#endif

/* bits.lowest, which most processors do in one instruction. */
static inline int64_t fast_lowest(int64_t mask) {
#ifdef __GNUC__
    return mask ? __builtin_ctzll(mask) : 0;
#else
    int64_t place = 0;
    while (mask && !(mask >> place & 1)) place++;
    return place;
#endif
}

/* bits.count, likewise. */
static inline int64_t fast_count(int64_t mask) {
#ifdef __GNUC__
    return __builtin_popcountll(mask);
#else
    int64_t members = 0;
    for (; mask; mask &= mask - 1) members++;
    return members;
#endif
}

/* Error handling is half of the code. Marked so, it is kept out of the way of the rest.
   Leave CPyTagged_DecRef out: GCC would take all that follows an `i64(float)` for cold too. */
#ifdef __GNUC__
extern __typeof__(CPy_AddTraceback) CPy_AddTraceback __attribute__((cold));
extern __typeof__(CPy_TypeErrorTraceback) CPy_TypeErrorTraceback __attribute__((cold));
extern __typeof__(CPy_AttributeError) CPy_AttributeError __attribute__((cold));
extern __typeof__(CPy_DecRef) CPy_DecRef __attribute__((cold));
extern __typeof__(CPyTagged_FromInt64) CPyTagged_FromInt64 __attribute__((cold));
#endif
