/* A move makes and drops a few small lists and objects. These are kept for reuse, which spares the allocator. */
#if defined(__GNUC__) && !defined(Py_GIL_DISABLED)

/* Lists, with their room. The spare ones are empty, alive and owned here, and all the C files share them. */
#define SPARE_LISTS 16
__attribute__((weak)) PyObject *spare_lists[SPARE_LISTS];
__attribute__((weak)) int spare_list_count;

static inline PyObject *recycled_list(Py_ssize_t size) {
    PyObject *list;
    if (unlikely((size_t)size > FIRST_ROOM)) return PyList_New(size);
    if (likely(spare_list_count > 0)) list = spare_lists[--spare_list_count];
    else if ((list = PyList_New(FIRST_ROOM)) == NULL) return NULL;
    for (Py_ssize_t index = 0; index < size; index++) ((PyListObject *)list)->ob_item[index] = NULL;
    Py_SET_SIZE(list, size);
    return list;
}
#define PyList_New recycled_list

static inline PyObject *recycled_copy(PyObject *list) {
    if (unlikely(!PyList_CheckExact(list) || PyList_GET_SIZE(list) > FIRST_ROOM || spare_list_count == 0))
        return CPyList_Copy(list);
    PyObject *twin = spare_lists[--spare_list_count];
    Py_SET_SIZE(twin, PyList_GET_SIZE(list));
    for (Py_ssize_t index = 0; index < PyList_GET_SIZE(list); index++)
        ((PyListObject *)twin)->ob_item[index] = Py_NewRef(PyList_GET_ITEM(list, index));
    return twin;
}
#define CPyList_Copy recycled_copy

static __attribute__((noinline)) void drop_last_reference(PyObject *object) {
    PyListObject *list = (PyListObject *)object;
    if (PyList_CheckExact(object) && list->allocated >= FIRST_ROOM && list->allocated <= SECOND_ROOM) {
        Py_ssize_t size = Py_SIZE(list);
        Py_SET_SIZE(list, 0);
        while (size-- > 0) Py_XDECREF(list->ob_item[size]);
        if (likely(spare_list_count < SPARE_LISTS)) {
            spare_lists[spare_list_count++] = object;
            return;
        }
    }
    Py_DECREF(object);
}
#undef CPy_DECREF
#define CPy_DECREF(object)                                                   \
    do {                                                                     \
        PyObject *dropped = (PyObject *)(object);                            \
        if (unlikely(Py_REFCNT(dropped) == 1)) drop_last_reference(dropped); \
        else Py_DECREF(dropped);                                             \
    } while (0)

/* Instances of a compiled class, as mypyc's own `free_list_len` keeps one. */
#define SPARE_INSTANCES 8
#define DEEPEST 8
typedef struct {
    int count;
    int depth; /* A long chain of objects is left to Python, which frees it without recursion. */
    PyObject *kept[SPARE_INSTANCES];
} Spares;

static inline PyObject *recycled_instance(Spares *spares, PyTypeObject *type) {
    if (spares->count == 0 || Py_TYPE(spares->kept[spares->count - 1]) != type) return type->tp_alloc(type, 0);
    PyObject *self = spares->kept[--spares->count];
    memset(self + 1, 0, type->tp_basicsize - sizeof(PyObject));
    Py_SET_REFCNT(self, 1);
    if (PyType_IS_GC(type)) PyObject_GC_Track(self);
    return self;
}

static inline bool recycle(Spares *spares, PyObject *self, destructor own, inquiry clear) {
    if (unlikely(Py_TYPE(self)->tp_dealloc != own || spares->depth >= DEEPEST)) return false;
    spares->depth++;
    clear(self);
    spares->depth--;
    if (spares->count < SPARE_INSTANCES) spares->kept[spares->count++] = self;
    else Py_TYPE(self)->tp_free(self);
    return true;
}

#else
typedef int Spares;
#define recycled_instance(spares, type) (type)->tp_alloc(type, 0)
#define recycle(spares, self, own, clear) false
#endif
