## The second and third chapters: two secrets, and a game that decides which endings are open.

*night
#card "Two: Condition"
#music low-water.mid, 1500
#ambient sea.wav, 2000
#scene night.webp, fade, 1200
By ten I had reached Lot 299 and run out of indoors. Somebody had lit every bulb on the pier, for nobody.
Most of my job is the second half of the sentence. Anyone can write {#i}teapot{#/i}. The skill is in turning it over: {#i}hairline crack to base, old repair{#/i}.
People think that the damage is what I hold against a thing. But it is the only part that tells me anyone was there. A perfect teapot is just a teapot nobody liked.
They were both out there, as far apart as the architecture allowed.

*rail
#select
	> [once] Join Nell at the rail
		#call with-nell
	> [once] Find Theo under the lamp
		#call with-theo
	> Go in and finish the job
		#jump match
#end
#jump rail

*with-nell
#show nell, nell-calm.webp, left, crossfade
Nell: Six hundred and twelve bulbs. I know which ones are going to go. It’s not a skill that travels.
me: What will you do, after tomorrow?
Nell (sad): There’s a job going at the garden centre. People keep saying I can do anything now. They say it in the voice for telling you that you’ve left your lights on.
Nell (smile): Go on, then, {name}. Do me. What would the catalogue say?
#select
	> “Local interest. Good for its age.”
		Nell (laugh): Cheek! I’m twenty-seven.
		She laughed, and it was a good laugh, and she stayed behind it until I went away.
	> “Has been holding something up for a long time.”
		#set secrets += 1
		Nell (surprised): …You want to be careful with that torch.
		Nell (sad): I threw it. The match. He’d been drawing bridges on the backs of tickets since he was six. What was I going to do, {#i}win{#/i}?
		Nell: I’d bought the suitcase and everything. And I don’t regret it, that’s what’s so annoying. I’d just like him to have noticed.
		me: You could tell him.
		Nell (cross): It’s not a present if you leave the price on.
#end
#hide nell, crossfade
#return

*with-theo
#show theo, theo-calm.webp, right, crossfade
He was lying on his front when I found him, looking through the boards. He got up and dusted his good coat.
Theo: It’s sound, you know. Everyone thinks it’s falling down, but the legs are perfect. I inspect motorway bridges. I never get to like one.
Theo (smile): Put your hand on the rail. Feel that? That’s each wave, arriving. It gives about a quarter of an inch, and then it comes back. That’s the only reason it’s still here.
#select
	> “What would it cost to mend?”
		Theo (smile): Ah. That’s tab four.
		He took me through tab four. It was a while before I could feel my hands.
	> “Why did you stay away?”
		#set secrets += 1
		Theo (surprised): Is that for the catalogue?
		Theo (sad): I tried to lose. She was the one with the maps on her wall. I never wanted to be anywhere but here.
		Theo: I shut my eyes, {name}. I actually shut my eyes, and it came up WIN, and she shook my hand.
		Theo: You can’t come home for the weekend after that. It’s like visiting someone you’ve run over.
#end
#hide theo, crossfade
#return

*match
#card "Three: Working Order"
#ambient stop, 1000
#music stop, 1500
#scene pavilion-dark.webp, fade, 900
There is a box on the form marked {#i}Working order, Y/N{#/i}. I have never once guessed.
#sound coin.wav
I found a coin in the lining of my coat. The Magistrate cleared its throat, and turned the whole room green.
#together crossfade
	#show nell, nell-surprised.webp, left
	#show theo, theo-surprised.webp, right
#end
They had come in by different doors.
Nell (calm): You’re the top bat. Left and right, or drag it. First to three.
Theo (calm): Use the ends of the bat. It can’t bear an angle.
#game tennis.ts, result
#if result == "win"
	#jump drawer
#else
	#jump beaten
#end

*drawer
#sound drawer.wav
#shake Y
Something inside fell a long way, and the drawer shot out and hit me on the shin.
A stick of rock, gone soft. Under it, an envelope: {#color #ffcf8a}TO WHOEVER THEY SEND{#/color}.
#together crossfade
	#hide nell
	#hide theo
#end
#music last-season.mid, 2000
#call letter
#together crossfade
	#show nell, nell-calm.webp, left
	#show theo, theo-calm.webp, right
#end
Nell: Well? What is it?
#select
	I am not supposed to write down anything else.
	> Read it to them
		#jump withdrawn
	> “A guarantee. Expired.”
		It was not my family, and the van was booked. I put it in my pocket with the stickers.
		#jump sold
#end

*letter
#mode nvl
{#i}Dear Sir or Madam,{#/i}
{#i}Well played. My two won’t touch it, so I expect you are from the auction. You will want to know about faults.{#/i}
{#i}Nine years ago I watched my children play for forty minutes, each trying to lose. It was the worst tennis I ever saw and I have never been so proud.{#/i}
{#i}There is a switch under the counter that gives a point to either side. I had it put in for birthdays. Somebody had to, or we would be there now.{#/i}
#page
{#i}I sent Theo, because he would never have gone. That is what I told myself, and it is true. It is also true that I kept Nell because she made me laugh, and the winters are long.{#/i}
{#i}I meant to say so every year. I got as far as fetching the pencil.{#/i}
{#i}So neither of them owes the other a thing. The fault is with the previous owner. Please put that in your catalogue.{#/i}
{#i}Yours faithfully, Maureen Garrity (Mrs){#/i}
#mode adv
#return

*beaten
#music low-water.mid, 2000
The Magistrate played a small, smug tune. The drawer stayed shut, and that had been my only coin.
Nell (smile): Don’t take it to heart. It beat the mayor.
Theo (smile): You lost quite quickly, though. We took forty minutes.
Nell (sad): Yes. We did.
#select
	I wrote Y in the box. They stood there, waiting for somebody to say goodnight.
	> [secrets == 2] “Forty minutes, for three points? Ask each other why.”
		#jump signs
	> [secrets == 1] “Is there anything else I should know?”
		One of them looked at me, quickly, and then at the floor. Half a story is no provenance.
		Theo (calm): No. I think that’s everything.
		#jump sold
	> “That’s everything. Sign here, please.”
		#jump sold
#end
