# The words for pressing something, which depend on the device. Every message is given $pointer.

click =
    { $pointer ->
        [touch] tocca
       *[mouse] clicca
    }
click-start =
    { $pointer ->
        [touch] Tocca
       *[mouse] Clicca
    }
click-to =
    { $pointer ->
        [touch] toccare
       *[mouse] cliccare
    }
click-noun =
    { $pointer ->
        [touch] tocco
       *[mouse] clic
    }
