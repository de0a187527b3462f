## The three endings.

*withdrawn
I read it in the voice I use for sideboards. It was the only way to get to the end.
Theo went behind the counter, and felt along underneath. {#delay 600}There was a click. On the screen, all by itself, a nought became a one.
Nell (surprised): You were trying to {#i}lose{#/i}?
Theo (surprised): I had my eyes shut!
Nell (cross): I was using my {#b}elbow{#/b}! Nine years! That wicked, cheating, selfish old…
Nell (sad): …She thought I was funny.
Theo (sad): You are funny. I’ve missed it like a leg.
I went and counted some deckchairs. When I came back they were sitting on the floor, sharing the stick of rock, and arguing. It sounded as if it might take years. They looked very well on it.
#music penny-waltz.mid, 1500
#ambient sea.wav, 2000
#scene station.webp, fade, 1400
The van came at eight, and went away empty. At ten past nine there were two of us waiting for the train, and one blue suitcase.
#together crossfade
	#show nell, nell-smile.webp, left
	#show theo, theo-smile.webp, right
#end
Nell: One season. And if the bulb over the gents goes, you have to hit the {#i}other{#/i} one.
Theo: It’s in tab five. Where will you go?
Nell (laugh): Haven’t the faintest. Where does this one stop, {name}?
me: Everywhere.
Nell (smile): That’ll do to start with.
{#i}Lots 1 to 300. Withdrawn by the family.{#/i}
#call roll
#ending withdrawn, "Withdrawn from Sale"

*signs
#music last-season.mid, 2000
It is the only unprofessional thing I have ever said. I watched it go across the room, slowly, like the ball.
Theo (surprised): Well, because I kept missing, and you kept… {#delay 500}Nell. You were {#i}good{#/i} at this.
Nell (surprised): So were you.
Nell (sad): Oh, you idiot. You wanted to {#i}stay{#/i}.
Theo (sad): You’d bought a suitcase.
Nobody hugged; they weren’t that sort of family. But after a time she leaned on him, the way you would on a rail you had tested.
#ambient sea.wav, 2000
#scene station.webp, fade, 1400
The van took two hundred and ninety-nine lots. The other one was on the platform in the morning, on a sack barrow, wearing a tablecloth.
#together crossfade
	#show nell, nell-smile.webp, left
	#show theo, theo-smile.webp, right
#end
Theo: I’ve a spare room. It’s that or the hall.
Nell: He means the machine. I’m having the sofa, until I think of a country.
me: You never found out what’s in the drawer.
Nell (laugh): We’ll get to it, {name}. We’re going to try playing to win.
{#i}Lot 212. Not for sale. Signs of use throughout, consistent with having been loved.{#/i}
#call roll
#ending signs, "Signs of Use"

*sold
They signed, one under the other, with the same backward G.
#music low-water.mid, 1500
#ambient sea.wav, 2000
#scene station.webp, fade, 1400
The van came at eight. It takes about an hour to empty a place; people are always surprised.
#show nell, nell-calm.webp, center, crossfade
Nell: Theo got the early one. He said to say thanks. We’re going to do something at Christmas, probably.
Nell (smile): You were very quick, {name}. It hardly hurt.
#hide nell, crossfade
#if result == "win"
	The envelope is still in my coat. I have looked up both addresses. Some evenings I get as far as fetching a stamp.
#else
	The Magistrate went to a dentist in Surrey, who keeps it in his waiting room. He tells me that nobody has beaten it yet.
#end
{#i}Lot 212. One of a pair of dials slightly loose. Sold as seen.{#/i}
#call roll
#ending sold, "Sold as Seen"

*roll
#scene pier.webp, crossfade, 1500
#credits credits.txt
#return
