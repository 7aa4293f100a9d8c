# The words for pressing something, which depend on the device. Every message is given $pointer.

click =
    { $pointer ->
        [touch] tap
       *[mouse] click
    }
click-start =
    { $pointer ->
        [touch] Tap
       *[mouse] Click
    }
click-to =
    { $pointer ->
        [touch] tap
       *[mouse] click
    }
click-noun =
    { $pointer ->
        [touch] tap
       *[mouse] click
    }
