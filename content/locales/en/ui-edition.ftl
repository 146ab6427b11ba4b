## An edition's page, and a profile's portrait. These load with their editors.

edition-save = Save the edition
edition-save-rules = Save the rules alone
edition-share = Share by link
edition-share-note = The link holds the whole edition as it is now. Later changes will not reach it.
edition-share-too-large = This edition is too large for a link. Send its file instead.
edition-too-large = An edition may come to { $MOST_MEGABYTES } MB and { $MOST_LISTED } entries, and this is larger.
edition-shared = An edition for you
edition-link-damaged = This link is cut short or damaged. Ask for it again, or for the edition’s file.
edition-keep-and-play = Keep it and play
edition-keep-note = It goes beside your own editions, and replaces nothing.

edition-parts = Parts of the edition
edition-numbers = Numbers and rulings
edition-army = Armies
edition-scenario = Scenarios
edition-add-army = Add one of your armies…
edition-add-scenario = Add one of your scenarios…
edition-make-army = Build an army
edition-make-scenario = Draw a scenario on the referee’s table
edition-then-add = , and then add it here.
edition-copy-differs = Your own file of this name is different.
edition-update = Take it into the edition
edition-updated = Replaced: { $name }

edition-pictures = Pictures
edition-add-picture = Add a picture
edition-pictures-note = For chapters and portraits. To crop a photo of a figure, edit his profile.
refused-not-a-photo = The browser cannot read this as a picture. Save it as JPEG or PNG.

edition-chapters = Chapters
edition-chapter = Chapter
edition-new-chapter = New chapter
edition-chapters-note = Your own text, shown after the rules.
edition-read = Open the rulebook
edition-language = The chapter’s language
edition-in-en = In English
edition-in-ru = In Russian
edition-chapter-sample = # The chapter’s title
edition-chapter-help = Markdown: # title, ## heading, **bold**, - list, ![caption](picture’s name). One language is enough.
edition-chapter-save = Save the chapter

portrait = Portrait
portrait-none = No portrait
portrait-take = Take a photo
portrait-choose = Choose a photo
portrait-window = The photo. Arrow keys move it.
portrait-zoom = Zoom
portrait-help = Drag and zoom until the figure fills the circle. Only this square is kept, in your edition, without the photo’s place and date.
portrait-accept = Use this portrait
