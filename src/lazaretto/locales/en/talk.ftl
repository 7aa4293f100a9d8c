# Talk with the bots. $chance is a whole percentage, and $cost is in percentage points.

## What a bot says in a person's turn

say-bring-cure = I have { $count } { $colour } cards. Bring me the card for { $card } and I can cure next turn.
iberia-say-bring-cure = I have { $count } { $colour } cards. Bring me the card for { $card } and I can research next turn.
say-bring = Bring me the card for { $card }: with it I have { $count } of the { $needed } { $colour } cards I need.
say-take = Come and take { $card } from me: with it you have { $count } of the { $needed } { $colour } cards you need.
say-wait-to-give = Wait for me in { $city }. I can come for { $card } on my turn, and have { $count } of { $needed } { $colour }.
say-wait-to-get = Wait for me in { $city }. I can bring you { $card } on my turn, and you have { $count } of { $needed } { $colour }.
say-meet-for-me = Let us meet in { $card }: with its card I would have { $count } of { $needed } { $colour }.
say-meet-for-you = Let us meet in { $card }: with its card you would have { $count } of { $needed } { $colour }.
say-build = We could use a station in { $city }, and you can put one there this turn.
iberia-say-build = We could use a hospital in { $city }, and you can put one there this turn.
say-keep = Keep { $card } for me: with it I would have { $count } of the { $needed } { $colour } cards I need.
say-you-cure = You can find the { $colour } cure this turn.
iberia-say-you-cure = You can research the { $colour } disease this turn.
say-threat = Somebody should get to { $city }: it has three cubes.
say-threat-here = Treat { $city } before you leave: it has three cubes.
say-i-cure = I can find the { $colour } cure on my next turn.
iberia-say-i-cure = I can research the { $colour } disease on my next turn.
say-one-short = I have { $count } { $colour } cards, and need just one more.
say-i-treat = I can see to { $city } on my turn.
say-samples-bring =
    { $chance ->
        [0] Give me your { $colour } samples: I would have { $count }.
       *[other] Give me your { $colour } samples: with { $count }, my cure roll has a chance of { $chance }%.
    }
say-samples-take =
    { $chance ->
        [0] Take a { $colour } sample: you will then hold { $count }.
       *[other] Take a { $colour } sample: with { $count }, your cure roll has a chance of { $chance }%.
    }
say-samples-roll = I have { $count } { $colour } samples: my cure roll has a chance of { $chance }%.
say-dice-threat = Somebody should get to { $region }: it has three { $colour } dice.
say-dice-threat-here = Treat { $region } before you leave: it has three { $colour } dice.

## Why it asks for a card, a sample or a pawn

why-win = This wins the game.
why-asked = You asked me for it.
why-best = Of all the plans that I tried, this one leaves us best placed.
why-cure = With { $card } I find the { $colour } cure this turn.
iberia-why-cure = With { $card } I research the { $colour } disease this turn.
why-use = I need { $card } for what I do next this turn.
why-gain = With { $card } I have { $count } of the { $needed } { $colour } cards I need.
why-you-gain = With { $card } you have { $count } of the { $needed } { $colour } cards you need.
why-lab = In { $city } you can find the { $colour } cure.
iberia-why-lab = In { $city } you can research the { $colour } disease.
why-meeting = In { $city } that city’s card can change hands.
why-sick =
    { $count ->
        [one] In { $city } there is a cube for you to treat.
       *[other] In { $city } there are { $count } cubes for you to treat.
    }
why-near = { $city } is next to a city with three cubes.
why-samples-mine =
    { $chance ->
        [0] That makes { $count } towards my { $colour } cure.
       *[other] With { $count } { $colour } samples, my cure roll has a chance of { $chance }%.
    }
why-samples-yours =
    { $chance ->
        [0] That makes { $count } towards your { $colour } cure.
       *[other] With { $count } { $colour } samples, your cure roll has a chance of { $chance }%.
    }
why-unlock = All my dice are locked in samples, and I need one back.
why-dice =
    { $count ->
        [one] In { $region } there is a die for you to treat.
       *[other] In { $region } there are { $count } dice for you to treat.
    }

## Asking

talk-label = The bots’ talk
talk-ask = Ask a bot
talk-asking = Now { click } a city, a bot’s card or a colour.
cure-talk-asking = Now { click } a region, a bot’s samples, an event or a colour.
talk-ask-one = Ask { $name }
talk-colour = The { $colour } disease
talk-silence = Silence the bots
talk-speaker = { $name }:
talk-speaker-to = { $name }, to { $to }:
talk-withdraw = Withdraw this request
talk-dear = It costs about { $cost } points of our chance to win.
talk-cost-title = { $name } has doubts
talk-cost = “That would take about { $cost } percentage points off our chance of winning. Shall I?”
talk-insist = Do it anyway
talk-relent = Never mind
keys-ask = Ask a bot for something

request-go = Go there
request-meet = Meet me there
request-treat = Treat there
request-keep = Keep that
request-give = Give it to me
cure-request-keep = Keep those samples
cure-request-give = Give them to me
request-play = Play it now
request-collect = Collect that colour
request-leave = Leave it to me

## A bot under a request

heed-open-go = I am on my way to { $target }.
heed-open-meet = I am on my way to meet you in { $target }.
heed-open-treat = I am going to treat { $target }.
heed-open-keep = I am keeping { $target }.
heed-open-give = I am bringing you the card for { $target }.
cure-heed-open-go = I am on my way to { $target }.
cure-heed-open-meet = I am on my way to meet you in { $target }.
cure-heed-open-treat = I am going to treat { $target }.
cure-heed-open-keep = I am keeping my { $target } samples.
cure-heed-open-give = I am bringing my { $target } samples to you.
heed-open-play = I will play { $target } as soon as I may.
heed-open-collect = I am collecting { $target }.
heed-open-leave = I am leaving { $target } to you.
heed-waiting-go = I will end my turn in { $target }.
heed-waiting-meet = I am waiting for you in { $target }.
cure-heed-waiting-go = I will end my turn in { $target }.
cure-heed-waiting-meet = I am waiting for you in { $target }.
heed-waiting-give = I am in { $target } with its card for you.
heed-done-go = I have reached { $target }.
heed-done-meet = We have met in { $target }.
cure-heed-done-go = I have reached { $target }.
cure-heed-done-meet = We have met in { $target }.
heed-done-treat = I have treated { $target }.
cure-heed-done-treat = I have treated { $target }.
heed-done-give = You now have the card for { $target }.
cure-heed-done-give = You now have my { $target } samples.
heed-done-play = I have played { $target }.
heed-done-collect = I have finished with { $target }.
heed-lapsed-treat = There is nothing left to treat in { $target }.
cure-heed-lapsed-treat = There is nothing left to treat in { $target }.
heed-lapsed-keep = I no longer have { $target }.
heed-lapsed-give = { heed-lapsed-keep }
cure-heed-lapsed-keep = I no longer have any { $target } samples.
cure-heed-lapsed-give = { cure-heed-lapsed-keep }
heed-lapsed-play = { $target } is gone.
heed-lapsed-collect = Nobody needs to collect { $target } any more.
heed-lapsed-leave = { heed-lapsed-collect }

error-request-no-bot = That seat has no bot that takes requests.
error-request-too-soon = Requests must wait until the set-up is over.
error-request-healthy = There is nothing to treat there.
error-request-not-held = That bot has no such thing to keep, give or play.
error-request-no-cure = Nobody needs to collect that colour.
error-no-request = That request is no longer there.
