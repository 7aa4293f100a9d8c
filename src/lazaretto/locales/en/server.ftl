## Requests

error-no-session = This browser is not known here. Allow cookies for this page, and reload it.
error-bad-key = That is not this server’s host key. Use the link that it printed when it started.
error-unknown-host = This server does not answer to the name { $host }. Whoever runs it can allow that with --url.
error-foreign-origin = Requests from other sites are refused. Behind a proxy, start the server with --url.
error-no-page = There is nothing at this address.
error-client-missing = The game’s pages have not been built. Start with ./play, or run “npm run build” in web/.
error-bad-request = The request could not be read ({ $field }): { $reason }.
error-json-type-needed = Send JSON, with the header “Content-Type: application/json”.
error-too-large = That is too large. The limit is { $kilobytes } kB.
error-too-fast = Too many requests. Try again in { $seconds } s.
error-too-many-tables = You have { $limit } games here already. Delete some to make room.
error-too-many-campaigns = You have { $limit } campaigns here already. Delete one to make room.
error-table-crowded = This table has { $limit } people already.
error-server-fault = Something went wrong on the server. Its log says more.

## The store

error-store-full = The server’s disk is full, so that was not saved. Nothing is lost: try again when there is room.
error-store-unavailable = The database is not answering, so that could not be done. Nothing is lost: try again shortly.
error-table-damaged = This game’s stored data is damaged. Your other games are not affected, and a backup can bring this one back.

## Tables

error-no-table = There is no such game, or it is not yours.
error-no-campaign = There is no such campaign, or it is not yours.
error-no-seat = This table has no such seat.
error-bad-link = This link does not work, or no longer does. Ask for a new one.
error-not-owner = Only the table’s host can do that.
error-not-your-seat = That is not your seat.
error-not-your-move = That is not a move that you can make now.
error-not-seated = Take a seat first.
error-only-watching = You are here to watch. To play, ask for an invitation.
error-seat-taken =
    { $holder ->
        [bot] That bot’s seat is kept for another player. Ask the host to free it.
       *[other] Somebody has taken that seat.
    }
error-role-taken = Another seat has chosen that role.
error-not-started = The game has not started yet.
error-already-started = The game has already started.
error-not-over = The game is not over yet.
error-table-over = This game has ended.
error-stale = The game has moved on since you chose that.
error-undo-out-of-reach = There is nothing to take back since cards or dice were last revealed.
error-history-too-long = A game’s history holds at most { $limit } moves and undos.
error-not-asked = That question is for another seat.
error-window-held = Somebody has asked for time to play an event.
error-export-unfinished = A shared game, or a campaign’s, can be exported only once it ends: the file holds every hidden card.

## Bots

error-no-such-bot = There is no bot called “{ $bot }”. Choose from: { $choices }.
error-bots-busy = The bots have thought a lot for you just now. Try again in { $seconds } s.
error-bot-interrupted = The bot was interrupted. Try again.
