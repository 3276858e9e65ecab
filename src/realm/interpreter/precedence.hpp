#pragma once

#include <string_view>

// Which command an abbreviation means.
namespace mudlark::realm {

/// These win their abbreviations, in this order. Commands that are not here come after them, and
/// socials last, so that nothing added later changes what an abbreviation means.
inline constexpr std::string_view command_precedence =
    // Those that fingers learnt on CircleMUD.
    "north east south west up down at advance alias assist ask auction autoexit backstab ban "
    "balance bash brief buy bug cast check clear close cls consider color commands compact "
    "credits date dc deposit diagnose display donate drink drop eat echo emote enter equipment "
    "exits examine force fill flee follow freeze get gecho give goto gold gossip group grab grats "
    "gsay gtell help handbook hcontrol hide hit hold holler holylight house inventory idea imotd "
    "immlist info insult invis junk kill kick look last leave levels list lock load motd mail "
    "mute murder news noauction nogossip nograts nohassle norepeat noshout nosummon notell "
    "notitle nowiz order offer open put page pardon pick policy poofin poofout pour prompt "
    "practice purge quaff qecho quest quit qsay reply rest read recite receive remove rent report "
    "reroll rescue restore return roomflags say save score sell send set shout show sip sit "
    "skillset sleep sneak snoop socials split stand stat steal switch syslog tell take taste "
    "teleport thaw title time toggle track transfer typo unlock ungroup unban unaffect uptime use "
    "users value version visible vnum vstat wake wear weather who whoami where whisper wield "
    "wimpy withdraw wiznet wizhelp wizlist wizlock write "
    // Ours.
    "northeast northwest southeast southwest ne nw se sw run mount ride dismount search scan map "
    "roam sacrifice ignore chat affects background autoloot autogold autosplit colour width "
    "pagelength promptmarks screenreader description password delete claim attack whirlwind "
    "bandage practise skills spells reports zreset calendar trackthru shutdown reload areas tlist "
    "tstat attach detach trace ";

}  // namespace mudlark::realm
