# The words for pressing something, which depend on the device. Every message is given $pointer.

click =
    { $pointer ->
        [touch] appuyez
       *[mouse] cliquez
    }
click-start =
    { $pointer ->
        [touch] Appuyez
       *[mouse] Cliquez
    }
click-to =
    { $pointer ->
        [touch] appuyer
       *[mouse] cliquer
    }
click-noun =
    { $pointer ->
        [touch] appui
       *[mouse] clic
    }
