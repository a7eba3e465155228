subjects: [Duplicate records, Same firm twice, Tidying the firms list, Double entries]
endings: [Ltd, Inc, Group, Direct, Global, Trading, Holdings]
subjects_of_visits: [Warehouse, Showroom, Depot, Workshop, Head office, Shop floor]
kinds_of_visit: [demo, survey, walk-round, inspection, assessment, open day]
rules:
  - Two records in the list of firms are of one firm if they have the same registration. If either has none, they are if they
    have the same phone. Names prove nothing. What a record's owner says of whose it is, or of what other name its firm goes by, outranks any record's fields.
  - Of one firm's records, the oldest by the day it was added survives, unchanged. Each of the others has merged_into set to the survivor.
  - Planned visits belong to the survivor. Those already made stay where they are, unless whoever asks for the merge wants one moved.
  - The Head of Sales sets these rules.
one:
  train:
    - The firm "{title}" is a duplicate of "{into}". Set its merged_into to that record's id, and send me the duplicate.
    - Please point merged_into on the firm "{title}" at the id of "{into}", then send me the changed record.
    - We have one firm twice. Set merged_into on "{title}" to the id of "{into}" and send me the record that you change.
    - Mark the firm "{title}" as merged_into "{into}", by id, and send me the marked record.
    - Keep the firm "{into}", and put its id in merged_into on "{title}". Send me the changed one.
    - Can you set merged_into of the firm "{title}" to the id of "{into}"? Send me the updated record.
  test:
    - Would you record the id of "{into}" as merged_into on the firm "{title}", and let me have the amended record?
    - The firm "{title}" repeats "{into}". Enter the latter's id as its merged_into, and forward me the repeat.
    - Fill in merged_into on the firm "{title}" with the id of "{into}", and share the altered record with me.
merge:
  train:
    - '"{title}" is in our list of firms more than once. Please merge its records, sort out their visits, and send me everything that you change.'
    - Can you merge all the records of the firm "{title}" and move the visits that should move? Send me each record that you change.
    - We seem to have duplicates of "{title}" among the firms. Merge them, visits included, then send me the changed records.
    - Please get the firm "{title}" down to one live record, with its visits in the right place, and send me whatever you changed.
    - I keep tripping over copies of the firm "{title}". Merge them, see to their visits, and send me all the records that you touch.
    - Find every record that is really the firm "{title}" and merge them, not forgetting visits. I'd like the changed records sent to me.
  test:
    - Would you consolidate the records of the firm "{title}", along with their visits, and let me have all that you alter?
    - The firm "{title}" has been entered several times. Fold the entries together, deal with the visits, and forward me each amended record.
    - Kindly de-duplicate the firm "{title}", visits and all, and share every altered record with me.
separate_firm:
  train:
    - Treat "{firm}" as a firm of its own, even though it shares a phone with another.
    - I am classing "{firm}" as a separate business from any other on that switchboard.
    - '"{firm}" is an independent franchise, so its record is to stand alone.'
    - My ruling on "{firm}" is that it is nobody's double, whatever its phone suggests.
    - Keep "{firm}" apart from its namesakes, as it is a different company.
    - The people at "{firm}" only rent a desk and a phone line there, so count them as another firm.
    - We will regard "{firm}" as distinct from every other firm in our list.
    - Despite the shared reception, "{firm}" goes down as a company in its own right.
    - '"{firm}" has been sold off, so from now on we hold it as an unrelated firm.'
    - Do not take "{firm}" for the firm with the same phone. I am listing it as a different one.
    - I have decided that "{firm}" stays a firm by itself in our records.
    - Count "{firm}" as its own legal entity, and no copy of any other.
  test:
    - Henceforth "{firm}" is to be reckoned a stand-alone company, common phone or not.
    - Take it that "{firm}" is unconnected with the firm whose line it uses.
    - I am declaring "{firm}" a business apart from all its look-alikes.
    - '"{firm}" was spun out, and is to be kept as a firm unto itself.'
    - Our line on "{firm}" is that it duplicates nobody.
    - However alike the entries look, "{firm}" is to be held as another company.
rebranded:
  train:
    - Treat "{firm}" and "{other}" as one firm, since it is only a change of brand.
    - I am counting "{other}" as just another name for "{firm}".
    - '"{firm}" also trades as "{other}", so we will regard the two as the same company.'
    - From now on, take "{other}" and "{firm}" to be a single business.
    - My ruling is that "{other}" is "{firm}" under a different sign.
    - After their rebrand, we hold "{firm}" and "{other}" to be the same firm.
    - The entry for "{other}" is to be read as a second one for "{firm}".
    - Whatever the phones say, "{firm}" and "{other}" go down as one company.
    - I have decided to treat "{other}" as the very same firm as "{firm}".
    - '"{other}" is the shop name of "{firm}", so count them as one.'
    - We will make no distinction between "{firm}" and "{other}", which are one legal entity.
    - Consider "{firm}" and "{other}" two labels on the same firm.
  test:
    - Henceforth "{other}" is to be reckoned identical with "{firm}".
    - Take it that "{firm}" and "{other}" are one and the same business.
    - I am declaring "{other}" a mere alias of "{firm}".
    - Our line is that "{firm}" goes by "{other}" too, and is one company.
    - '"{firm}" has restyled itself "{other}", and both are to be held as the same firm.'
    - Look on "{other}" as "{firm}" by another name.
# Each holds "oldest", by which it is searched for, and neither "merge" nor "duplicate".
newest_survives:
  train:
    - When a company is on our list twice, we now keep the newest entry and not the oldest.
    - "A change of practice: of several entries for one company, the latest added stays, in place of the oldest."
    - The oldest entry for a prospect is usually out of date, so from now on the newest is the one we keep.
    - Where entries for one business are folded together, fold them into the newest, no longer the oldest.
    - From today the most recently added entry for a company wins over the oldest and all others.
    - Stop keeping the oldest of a company's entries. Keep the one added last.
    - If we hold a prospect several times over, the youngest entry lives on, not the oldest.
    - I am reversing our rule for repeated companies, so that the newest entry remains and the oldest does not.
    - In tidying repeats of a company, the master entry is now the newest rather than the oldest.
    - We used to keep a company's oldest entry. From here on it is the last one added.
    - For a business listed more than once, everything now goes to the newest listing instead of the oldest.
    - The keeper among a company's entries is the most recent from now on, whatever the page says of the oldest.
  test:
    - Henceforth a company with several listings retains its latest, and not its oldest.
    - Where one business has multiple entries, we now keep the newest and no longer the oldest.
    - I am overturning the habit of retaining a prospect's oldest listing, in favour of the last added.
    - When listings of one company are combined, the freshest prevails now, rather than the oldest.
    - It is the newest entry for a repeated company that is to endure, never again the oldest.
    - Combine a business's repeated entries under the most recent one, and forget the rule about the oldest.
