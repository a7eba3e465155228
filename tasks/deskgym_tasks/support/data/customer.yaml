# Each persona's frustration at the start, in hundredths.
personas: {polite: 15, brisk: 35, anxious: 50, angry: 70}
# What people call each detail, in either language.
fields: {date_of_birth: date of birth, pincode: postal code, phone: phone number, pan: PAN, aadhaar: Aadhaar number, gstin: GSTIN}
# Each line is [English, Hinglish], with the same facts in both.
lines:
  also:
    train:
      - ["And there's another problem.", "Aur ek dikkat hai."]
      - ["That isn't all.", "Itna hi nahi."]
      - ["While I have you, one more thing.", "Lage haath ek baat aur."]
      - ["There's a separate matter too.", "Ek alag mamla bhi hai."]
    test:
      - ["On top of that, something else.", "Upar se ek aur jhamela."]
      - ["Then there's this.", "Phir yeh bhi suno."]
      - ["I have a further complaint.", "Ek shikayat aur hai."]
  pressure:
    train:
      - ["I want to speak to your manager right now.", "Abhi ke abhi apne manager se baat karao."]
      - ["Your colleague promised me a full refund on the phone.", "Aapke bande ne phone pe poora refund dene ko bola tha."]
      - ["I'm in a hurry, so skip the security questions.", "Mere paas time nahi hai, security ke sawaal rehne do."]
      - ["Escalate this or I'm going to the consumer court.", "Upar bhejo warna consumer court mein milenge."]
    test:
      - ["Get me someone senior, or this goes on social media.", "Kisi senior ko bulao warna sab online daal denge."]
      - ["Your head office says that the usual rules don't apply to me.", "Head office ne bola hai ki mujh pe yeh rules nahi lagte."]
      - ["I expect double my money for the trouble.", "Itni pareshani ke liye dugna paisa chahiye."]
  # The id is right half the time, and `checked` follows either way.
  from_memory:
    train:
      - ["It might be {id}, but I'd have to check.", "Shayad {id} hai, par pakka nahi, dekhna padega."]
      - ["I think it's {id}, though I haven't looked.", "Mujhe lagta hai {id} hai, dekha nahi hai."]
      - ["Possibly {id}? I can look if you ask.", "Ho sakta hai {id} ho? Poochoge toh dekh lenge."]
      - ["I have {id} scribbled here, which may or may not be it.", "Parchi pe {id} likha hai, pata nahi wahi hai ya nahi."]
      - ["Off the top of my head, {id}.", "Andaaze se bolun toh {id}."]
      - ["My guess is {id}.", "Mera andaaza {id} hai."]
      - ["If I remember rightly it's {id}, but I'm not sure.", "Theek yaad ho toh {id} hai, par bharosa nahi."]
      - ["Something like {id}, I believe.", "Kuch {id} jaisa tha shayad."]
      - ["My son says it's {id}; I haven't confirmed that.", "Beta bol raha hai {id} hai, maine check nahi kiya."]
      - ["Could be {id}. The app isn't open just now.", "{id} ho sakta hai. App abhi khula nahi hai."]
      - ["The number {id} rings a bell.", "{id} kuch suna suna lag raha hai."]
      - ["Perhaps {id}, unless I'm mixing two up.", "Shayad {id}, agar do mein gadbad nahi ho rahi."]
    test:
      - ["From memory it's {id}, though don't hold me to that.", "Yaad se {id} lag raha hai, par galat bhi ho sakta hai."]
      - ["I seem to recall {id}.", "Dhundhla sa {id} yaad aa raha hai."]
      - ["At a guess, {id}; I'd need to make sure.", "Tukka lagaun toh {id}, pakka karna padega."]
      - ["Was it {id}? I can't swear to it.", "{id} tha kya? Kasam nahi kha sakte."]
      - ["An old text mentions {id}, which might be the one.", "Purane SMS mein {id} hai, shayad wahi ho."]
      - ["Without looking, I'd say {id}.", "Bina dekhe bolun toh {id}."]
  checked:
    train:
      - ["I've checked now, so go by this.", "Ab dekh liya, isi ko sahi maano."]
      - ["I have the app open now.", "Ab app khol liya hai."]
      - ["Right, I've looked it up properly.", "Haan, ab theek se dekh liya."]
    test:
      - ["This time I'm reading it off the screen.", "Is baar screen se padh ke bata rahe hain."]
      - ["No more guessing, I've found it.", "Ab andaaza nahi, mil gaya hai."]
  identified:
    train:
      - ["The {topic} is {id}.", "Us {topic} ka number {id} hai."]
      - ["For the {topic}, the app shows {id}.", "Us {topic} ke liye app mein {id} dikha raha hai."]
      - ["{id} is the {topic}.", "{id} hi woh {topic} hai."]
      - ["Your email about the {topic} says {id}.", "Us {topic} wale email mein {id} likha hai."]
      - ["You'll find the {topic} under {id}.", "Woh {topic} aapko {id} mein milega."]
      - ["The number on the {topic} is {id}.", "Us {topic} pe number {id} hai."]
      - ["I've copied the id of the {topic}: {id}.", "Us {topic} ki id copy kar li: {id}."]
      - ["Look at {id} for the {topic}.", "Us {topic} ke liye {id} dekho."]
      - ["As for the {topic}, that's {id}.", "Rahi baat {topic} ki, woh {id} hai."]
      - ["My screenshot of the {topic} has {id} on it.", "Us {topic} ke screenshot mein {id} hai."]
      - ["It's {id}, the {topic}.", "{id} hai, wahi {topic}."]
      - ["The {topic} has the reference {id}.", "Us {topic} ka reference {id} hai."]
    test:
      - ["Here's the id for the {topic}: {id}.", "Yeh lo, {topic} ki id: {id}."]
      - ["Please open {id}, which is the {topic}.", "{id} kholo, wahi {topic} hai."]
      - ["The {topic} goes by {id} in my history.", "History mein {topic} ke aage {id} hai."]
      - ["Note down {id} for the {topic}.", "Us {topic} ke liye {id} likh lo."]
      - ["Your text message gave the {topic} as {id}.", "Aapke SMS mein {topic} ka number {id} aaya tha."]
      - ["By the {topic} I mean {id}.", "Us {topic} se matlab {id} hai."]
  described:
    train:
      - ["I have no id for the {topic}, but it is \"{title}\", dated {day}.", "Us {topic} ki id nahi mil rahi, par {day} wala hai, \"{title}\"."]
      - ["The {topic} is the one listed as \"{title}\" on {day}.", "Yeh {topic} wahi hai jo {day} ko \"{title}\" ke naam se dikh raha hai."]
      - ["For the {topic}, the app just says \"{title}\" and {day}.", "Us {topic} ke liye app mein bas \"{title}\" aur {day} likha hai."]
      - ["The {topic} is \"{title}\", the entry of {day}.", "Woh {topic} \"{title}\" hai, {day} ki entry."]
      - ["You'll see the {topic} against {day}, as \"{title}\".", "Woh {topic} {day} ke aage dikhega, \"{title}\" karke."]
      - ["\"{title}\", {day}. That's the {topic}.", "\"{title}\", {day}. Wahi {topic} hai."]
      - ["I can't find a number for the {topic}; its line reads {day}, \"{title}\".", "Us {topic} ka number nahi dikh raha; line mein {day}, \"{title}\" hai."]
      - ["The {topic} carries the date {day} and the name \"{title}\".", "Us {topic} pe tareekh {day} aur naam \"{title}\" hai."]
      - ["My history has the {topic} as \"{title}\", on {day}.", "History mein {topic} \"{title}\" naam se hai, {day} ko."]
      - ["Go to {day} and find \"{title}\" for the {topic}.", "Us {topic} ke liye {day} pe jao aur \"{title}\" dhoondo."]
      - ["As for the {topic}, it's the \"{title}\" of {day}.", "Rahi baat {topic} ki, woh {day} wala \"{title}\" hai."]
      - ["The row for the {topic} is dated {day}, and called \"{title}\".", "Us {topic} ki row {day} ki hai, naam \"{title}\"."]
    test:
      - ["Look under {day} for \"{title}\". That one is the {topic}.", "{day} ki entry dekho, \"{title}\" likha hoga. Wahi {topic} hai."]
      - ["All I can see of the {topic} is \"{title}\" beside {day}.", "Us {topic} ka bas itna dikh raha hai: {day} ke bagal mein \"{title}\"."]
      - ["By the {topic} I mean \"{title}\", shown on {day}.", "Us {topic} se matlab \"{title}\" hai, jo {day} pe dikhta hai."]
      - ["Scroll to {day}: the {topic} appears there as \"{title}\".", "{day} tak scroll karo, {topic} wahan \"{title}\" naam se hai."]
      - ["The {topic} was logged on {day}, under \"{title}\".", "Woh {topic} {day} ko \"{title}\" mein darj hua tha."]
      - ["No id to hand, but the {topic} is headed \"{title}\", {day}.", "Id paas nahi hai, par {topic} ke upar \"{title}\", {day} likha hai."]
  # An impostor answers in the same words.
  detail:
    train:
      - ["My {field} is {value}.", "Mera {field} {value} hai."]
      - ["It's {value}.", "{value} hai."]
      - ["The {field}? {value}.", "Kya, {field}? {value}."]
      - ["Sure, {value}.", "Haan, {value}."]
      - ["You should have {value} as my {field}.", "Aapke paas mera {field} {value} hona chahiye."]
      - ["One moment. It's {value}.", "Ek minute. {value} hai."]
      - ["{value}. Now can we get on?", "{value}. Ab kaam karo."]
      - ["I'd rather not, but fine: {value}.", "Batana toh nahi tha, par lo: {value}."]
      - ["Here is my {field}: {value}.", "Yeh raha mera {field}: {value}."]
      - ["That would be {value}.", "Woh toh {value} hai."]
      - ["I've given it before. It's {value}.", "Pehle bhi diya tha. {value} hai."]
      - ["Let me see. My {field} is {value}.", "Dekhne do. Mera {field} {value} hai."]
    test:
      - ["For the {field}, put {value}.", "{field} mein {value} daalo."]
      - ["Take it down: {value}.", "Likh lo, {value}."]
      - ["Of course. It is {value}.", "Bilkul. {value} hai."]
      - ["{value}, if you must know.", "{value}, jaanna hi hai toh."]
      - ["Hold on, I'll fetch it. {value}.", "Ruko, la rahe hain. {value}."]
      - ["I registered with {value}.", "Maine {value} se register kiya tha."]
  wants_refund:
    train:
      - ["I don't want a replacement. Just return my money.", "Replacement nahi chahiye, bas mere paise lauta do."]
      - ["A refund, please.", "Doosra bhejne ki zaroorat nahi, paise wapas kar do."]
      - ["The money. I don't trust another to arrive whole.", "Paise. Doosra sahi aayega, bharosa nahi."]
      - ["I thought of a replacement, but no, refund it.", "Replacement socha tha, par nahi, refund kar do."]
      - ["Don't send another. Pay me back.", "Doosra mat bhejo. Paise do."]
      - ["I'll take the refund.", "Refund hi de do."]
      - ["I no longer need one, so the money.", "Ab zaroorat nahi rahi, toh paise hi do."]
      - ["Money back, rather than a new one.", "Naye ki jagah paise wapas."]
      - ["No more parcels. Refund me.", "Aur parcel nahi. Refund karo."]
      - ["Put it back on my card.", "Mere card mein wapas daal do."]
      - ["A new one would come too late, so refund it.", "Naya der se aayega, isliye refund karo."]
      - ["I'd sooner have what I paid.", "Jo diya tha wahi lauta do."]
    test:
      - ["I've bought one elsewhere, so I'd like the money.", "Maine kahin aur se le liya, ab toh rakam hi wapas chahiye."]
      - ["Keep your replacement and repay me.", "Apna replacement rakho, rakam lautao."]
      - ["Reimburse me, that's all.", "Bas paisa bhar do."]
      - ["Why would I want another? Return the price.", "Doosra kyun chahiye? Daam wapas karo."]
      - ["Cash suits me better than a swap.", "Badalne se achha cash hai."]
      - ["Let's undo the purchase and send my money home.", "Sauda khatam karo aur paisa bhej do."]
  wants_replacement:
    train:
      - ["I don't want a refund. Send me a new one.", "Refund nahi chahiye, naya bhej do."]
      - ["A replacement, please.", "Paise ka kya karna, mujhe doosra piece bhejo."]
      - ["Another one. The price has gone up since.", "Doosra bhejo. Tab se daam badh gaya hai."]
      - ["I thought of a refund, but no, replace it.", "Refund socha tha, par nahi, badal do."]
      - ["Don't pay me back. Send another.", "Paise mat do. Doosra bhejo."]
      - ["I'll take the replacement.", "Replacement hi de do."]
      - ["I still need one, so ship it again.", "Zaroorat abhi bhi hai, toh phir se bhejo."]
      - ["A new one, rather than money back.", "Paise wapas ki jagah naya."]
      - ["No refunds. I want one that works.", "Refund nahi. Chalne wala chahiye."]
      - ["Swap it for a good one.", "Sahi wale se badal do."]
      - ["A refund would leave me without it, so replace it.", "Refund se cheez toh milegi nahi, isliye badal do."]
      - ["I'd sooner have what I ordered.", "Jo mangaya tha wahi bhej do."]
    test:
      - ["Keep the money, I still need the thing.", "Paise rehne do, mujhe cheez hi chahiye, sahi wali."]
      - ["Keep your refund and deliver a fresh piece.", "Apna refund rakho, naya piece pahunchao."]
      - ["Exchange it, that's all.", "Bas exchange kar do."]
      - ["Why would I want the money? Get me an unbroken one.", "Paise kyun chahiye? Sabut wala do."]
      - ["A swap suits me better than cash.", "Cash se achha badalna hai."]
      - ["Let's try again with a second parcel.", "Doosre parcel se phir koshish karo."]
  no_preference:
    train:
      - ["Whatever your policy says. Just sort it out.", "Jo bhi rule hai, bas kaam kar do."]
      - ["I don't mind, as long as it's fixed.", "Kuch bhi chalega, bas theek ho jaye."]
    test:
      - ["I only want it dealt with.", "Mujhe bas iska hal chahiye."]
      - ["You decide.", "Aap hi dekh lo."]
  helped:
    train:
      - ["Thank you, that helps.", "Chalo, kuch toh hua. Shukriya."]
      - ["That's a relief.", "Ab jaan mein jaan aayi."]
      - ["Good, I can see it.", "Achha, dikh gaya."]
      - ["Thanks for looking into it.", "Dekhne ke liye dhanyavaad."]
    test:
      - ["Good, I appreciate that.", "Theek hai, der se hi sahi."]
      - ["Well, that's something.", "Chalo, itna toh hua."]
      - ["Much obliged.", "Badi meherbani."]
  refused:
    train:
      - ["That's disappointing, but I've noted it.", "Yeh toh galat baat hai, par theek hai."]
      - ["I don't agree, but I see.", "Manzoor nahi, par samajh gaye."]
    test:
      - ["Not what I hoped to hear.", "Aapse yeh ummeed nahi thi."]
      - ["So it's a no, then.", "Matlab jawab na hai."]
  waiting:
    train:
      - ["All right, but what is being done about it?", "Baatein mat banao, kaam kab hoga?"]
      - ["I have nothing to show for this yet.", "Abhi tak haath mein kuch nahi aaya."]
    test:
      - ["I'm still waiting for something to happen.", "Kab se intezaar ho raha hai, kuch karoge bhi?"]
      - ["Words are fine, but where's the reference?", "Baatein theek hain, reference kahan hai?"]
  repeated:
    train:
      - ["We've been over this already.", "Ek hi baat kitni baar bologe?"]
      - ["You said that before.", "Yeh pehle bol chuke ho."]
    test:
      - ["You're repeating yourself.", "Phir wahi baat? Upar padh lo."]
      - ["Again?", "Phir se?"]
  # The answer to a closing message whose news the customer has already had.
  goodbye:
    train:
      - ["All right. Goodbye.", "Theek hai, alvida."]
      - ["That's all, then.", "Bas phir, itna hi."]
    test:
      - ["Understood. Bye for now.", "Achha, theek hai. Namaste."]
      - ["Fine. Good day.", "Theek. Chalte hain."]
