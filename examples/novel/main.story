## The first chapter. The story goes on in match.story, and ends in endings.story.

#character nell, "Nell", #ffb98a, sprites=nell-*.webp
#character theo, "Theo", #9fd4ff, sprites=theo-*.webp
#character me, "{name}", #e6dcff

## How many of the two have told you their secret.
#var secrets = 0
## How many lots you have looked at.
#var lots = 0

*arrival
#ambient sea.wav, 2000
#music last-season.mid
#scene pier.webp, fade, 1200
I make lists of what people leave behind. It is steady work.
An auction house sends me, with a torch and a roll of numbered stickers, and I write down what each thing is and what is wrong with it. I am not supposed to write down anything else.
On the last day of September they sent me to Saltby, where the railway runs out, to do the pavilion at the end of the pier.
#show nell, nell-calm.webp, left, crossfade
Nell: We’re shut. {#delay 300}Sorry, habit. You’re the undertaker.
#text_input name, "The name on your card?"
#if name == ""
	#set name = "Robin"
#end
me: Cataloguer. {name}, from Harbottle’s.
Nell (laugh): Nell Garrity. Don’t tread on the planks with a cross on. They’re more of a suggestion.
#select
	She had a mug of tea, and the look of someone who had been handed a great many.
	> “I’m sorry about your mother.”
		Nell (sad): Thanks. Everybody is. I’ve got eleven casseroles.
	> “It’s a beautiful pier.”
		Nell (smile): It’s four hundred yards of rust, holding hands, and I’ve painted every inch of it twice. But you’ve caught it in a good light.
#end
Nell (calm): My brother’s inside. He came down from the city on Tuesday, and we’re being very polite. Try not to get any on you.

*pavilion
#card "One: Contents"
#ambient stop, 1500
#music penny-waltz.mid, 800
#sound door.wav
#scene pavilion.webp, crossfade, 900
It smelled of hot dust and sugar. Forty machines stood in the last of the sun, like horses asleep.
#together crossfade
	#show nell, nell-calm.webp, left
	#show theo, theo-calm.webp, right
#end
Theo: Theo. Hello. I’ve made a start on a spreadsheet, if that’s any use.
Nell (cross): It has {#i}tabs{#/i}.
Theo (smile): Only five.
Theo (calm): I did say we could take longer over it. If you wanted.
Nell (calm): And I said whatever’s easiest for you.
Theo: Well, whatever’s easiest for {#i}you{#/i}.
I have seen families come to blows over a gravy boat, and on the whole I prefer it. At least you can tell what they want.
Nell (calm): It all goes, {name}. The van comes at eight. Where do you want to begin?

*browse
#select
	> [once] The fortune teller
		#call sticker
		{#i}Lot 41. Automaton, “Madame Zora”, 1931. One eye replaced with a marble.{#/i}
		Theo (smile): Mum typed the fortunes herself. Mine always said YOU WILL TIDY YOUR ROOM.
		Nell (laugh): A man from Leeds got that one. He wrote to say it had saved his marriage.
		For a moment they had exactly the same face. Then they both noticed, and put it away.
	> [once] The pencil marks on the door
		#call sticker
		{#i}Lot 88. Door, pine. Defaced.{#/i}
		Two ladders of pencil marks climbed the edge, N and T, neck and neck. T stopped nine years ago. N went on, a new date every birthday, beside the same line.
		Nell (calm): I’d finished growing. She just liked having something to write down.
		Theo (sad): I didn’t know she kept that up.
		Nell (cross): No. Well. It isn’t the sort of thing you ring about.
	> [once] The suitcase under the counter
		#call sticker
		{#i}Lot 130. Suitcase, blue. Shop label still attached. Never used.{#/i}
		Nell (surprised): Oh. Not that. That’s mine.
		Theo (surprised): You’ve still got it?
		Nell (calm): It’s a good height for standing on.
		I peeled the sticker off again. They never come away quite clean.
	> [lots > 0] The yellow cabinet by the window
		#jump machine
#end
#jump browse

*sticker
#set lots += 1
#sound sticker.wav
#return

*machine
#show nell, nell-calm.webp, left
#show theo, theo-calm.webp, right
#sound sticker.wav
{#i}Lot 212. Television tennis, 1974. Yellow cabinet, two dials. Much repaired.{#/i}
Neither of them came any nearer.
Theo (calm): That’s the Magistrate. Mum didn’t believe in arguments. Front seat, last sausage, who’d let the gull in: first to three, and no appeal.
me: There’s a locked drawer at the bottom.
Nell (calm): Prize drawer. It opens if you beat the machine. She wired that up last winter, when she couldn’t sleep.
me: And what’s in it?
Nell (sad): We don’t play any more.
Theo (sad): There was a year when there was money for one of us to go to college, and someone had to stay and help. We’re twins. So.
me: First to three.
Nell (cross): And no appeal. I’m going to do the lights.
#hide nell, crossfade
#sound door.wav
Theo (sad): She’s sent me a birthday card every year, you know. With a stamp on, and a tenner in it. She puts her surname.
me: Do you write back?
Theo (calm): I send vouchers.
He straightened the folder, which was straight.
Theo: I should ring the van people. {#delay 400}I have already rung the van people.
#hide theo, crossfade
#jump night
