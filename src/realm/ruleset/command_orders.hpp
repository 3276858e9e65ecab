#pragma once

#include <string_view>

// The order in which commands claim abbreviations. Socials come after those that are listed, and
// other commands last, so that a new command never changes what an abbreviation means. A name that
// is listed need not be a command here: `help` says so of those.
namespace mudlark::realm {

inline constexpr std::string_view circle_command_order =
    "north east south west up down at advance alias assist ask auction autoexit backstab ban "
    "balance bash brief buy bug cast check clear close cls consider color commands compact "
    "credits date dc deposit diagnose display donate drink drop eat echo emote enter equipment "
    "exits examine force fill flee follow freeze get gecho give goto gold gossip group grab grats "
    "gsay gtell help handbook hcontrol hide hit hold holler holylight house inventory idea imotd "
    "immlist info insult invis junk kill kick look last leave levels list lock load motd mail "
    "mute murder news noauction nogossip nograts nohassle norepeat noshout nosummon notell "
    "notitle nowiz order offer olc open put page pardon pick policy poofin poofout pour prompt "
    "practice purge quaff qecho quest quit qsay reply rest read recite receive remove rent report "
    "reroll rescue restore return roomflags say save score sell send set shout show sip sit "
    "skillset sleep slowns sneak snoop socials split stand stat steal switch syslog tell take "
    "taste teleport thaw title time toggle track transfer typo unlock ungroup unban unaffect "
    "uptime use users value version visible vnum vstat wake wear weather who whoami where whisper "
    "wield wimpy withdraw wiznet wizhelp wizlist wizlock write "
    // Some of our own.
    "northeast northwest southeast southwest ne nw se sw run mount ride dismount search scan map "
    "roam sacrifice ignore chat affects background autoloot autogold autosplit colour width "
    "pagelength promptmarks screenreader description password delete claim attack whirlwind "
    "bandage practise skills spells reports zreset calendar trackthru shutdown reload areas tlist "
    "tstat attach detach trace ";

inline constexpr std::string_view tba_command_order =
    "north east south west up down northwest nw northeast ne southeast se southwest sw at advance "
    "aedit alias afk areas assist ask astat attach auction autoexits autoassist autodoor autogold "
    "autokey autoloot automap autosac autosplit backstab ban bandage balance bash brief buildwalk "
    "buy bug cast cedit changelog check checkload close clear cls consider commands compact "
    "copyover credits date dc deposit detach diagnose dig display donate drink drop eat echo "
    "emote enter equipment exits examine export force fill file flee follow freeze get gecho "
    "gemote give goto gold gossip group grab grats gsay gtell help happyhour hedit helpcheck hide "
    "hindex handbook hcontrol history hit hold holler holylight house inventory identify idea "
    "imotd immlist info invis junk kill kick look last leave levels list links lock load motd "
    "mail map medit mlist mcopy msgedit mute news noauction nogossip nograts nohassle norepeat "
    "noshout nosummon notell notitle nowiz open order offer olc olist oedit oset ocopy put peace "
    "pick practice page pardon plist policy pour prompt prefedit purge qedit qlist quaff qecho "
    "quest quit qsay reply rest read reload recite receive recent remove rent report reroll "
    "rescue restore return redit rlist rcopy roomflags sacrifice say score scan scopy sit save "
    "saveall sell sedit send set shout show shutdown sip skillset sleep slist sneak snoop socials "
    "split stand stat steal switch tell take taste teleport tedit thaw title time toggle track "
    "transfer trigedit typo tlist tcopy tstat unlock unban unaffect unfollow uptime use users "
    "value version visible vnum vstat vdelete wake wear weather who whois whoami where whirlwind "
    "whisper wield withdraw wiznet wizhelp wizlist wizupdate wizlock write zoneresets zreset "
    "zedit zlist zlock zunlock zcheck zpurge ";

}  // namespace mudlark::realm
