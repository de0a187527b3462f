#character wren, "Wren", #ffd166
#var asked = false

*shore
#scene shore.png, fade
The last ferry had gone, and the lighthouse was still dark.
#show wren, wren.png, right, crossfade
Wren: You're early. Or very late.

*talk
#select
	What do you do?
	> [once] Ask about the light
		#set asked = true
		Wren: It takes two to turn the lens, and I have been one since Tuesday.
		#jump talk
	> [asked] Offer to help
		#jump climb
	> Wait for the morning ferry
		You watched the dark water until it turned grey.
		#ending ashore, "The morning ferry"
#end

*climb
Wren: A hundred and twelve steps.{#delay 400} Try to keep up.
#scene shore-lit.png, crossfade
Far out at sea, a small boat turned for home.
#ending light, "The light"
