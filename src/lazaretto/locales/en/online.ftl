## Seats

seats-title = Players
seats-spectators =
    { $count ->
        [one] One person is watching.
       *[other] { $count } people are watching.
    }
seat-number = Player { $number }
seat-guest = Guest
seat-who = Who plays seat { $number }
seat-name = Name of player { $number }
seat-role = Role of player { $number }
seat-name-optional = Name (optional)
seat-your-name = Your name
seat-any-role = Random role
seat-here = Played here
seat-friend = A friend online
seat-bot-random = Random bot
seat-bot-casual = Casual bot
seat-bot-quick = Quick bot
seat-bot-expert = Expert bot
seat-open = Open seat
seat-yours = You
seat-connected = Connected
seat-away = Not connected
seat-state = { $name }: { $state }
seat-take = Take this seat
seat-hand-over = Hand to…
seat-hand-over-label = Hand over seat { $number }
seat-free = Anyone (free the seat)
seat-oust-title = Take the seat from { $name }?
seat-oust-text = They lose the seat and its private link. Its role, pawn and cards stay in the game.
seat-oust = Take it away
seat-preferences = This seat’s preferences
seat-face-up = Show my hand to everyone
seat-allow-people = Friends may move my pawn and trade cards with me without asking
seat-allow-bots = Bots may move my pawn and trade cards with me without asking
seat-carry = Continue on another device
seat-link = Your private link
seat-link-note = Whoever opens this plays as you, so keep it to yourself. It replaces any earlier private link.

pace-title = The bots’ pace
pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
pace-instant = Instant

## Lobby and invitations

lobby-seats = At the table
lobby-hidden-hands = Hidden hands
lobby-open-hands = Open hands
lobby-sit = Take a seat to join the game.
lobby-wait = The host will start the game.
lobby-open-seats =
    { $count ->
        [one] One seat is still open.
       *[other] { $count } seats are still open.
    }
lobby-start-bots = Fill with bots and start
lobby-start-without = Start without them

invite-title = Invite friends
invite-link = Invitation link
invite-note = Anyone who has it can take an open seat. No account is needed.
invite-watch = Link for spectators
invite-reach-machine = These links work only on this computer. To let friends in, start Lazaretto again with the arguments “serve --host 0.0.0.0”.
invite-reach-network = These links work only on this network, such as your home Wi-Fi.
invite-start = Make an invitation link
invite-start-note = Friends can join this game from their own devices. Once it is shared, it can be exported only when it is over.
invite-renew = Replace the links
invite-renew-text = The present invitation and spectator links will stop working. Everyone who is already here stays.

link-copy = Copy
link-copied = Link copied.
link-copy-yourself = The link is selected: copy it with your keyboard or a long press.
link-qr = The link as a QR code

notify-ask = Notify me of my turn
notify-on = You will be notified of your turn.
notify-off = The tab’s title shows when it is your turn.
notify-text = { $game }: the table is waiting for you.

## Talking

chat-messages = Messages
chat-message = Write to the table
chat-send = Send
chat-empty = Nothing has been said yet.
chat-said = { $name }: { $text }
chat-open =
    { $count ->
        [0] Chat
       *[other] Chat, { $count } unread
    }
point-title = Point at a place
point-prompt = Choose the place to point at.

consent-title = Consent
consent-move = { $name } asks for your consent: { $moves }.
consent-undo = { $name } would like to take back your move.
consent-waiting = Waiting for { $names } to agree…
consent-yours = Your consent is needed.
consent-refused = { $name } said no.
consent-allow = Allow
consent-always = Always allow
consent-refuse = Refuse
consent-withdraw = Withdraw
