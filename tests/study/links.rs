use proptest::prelude::*;
use warpwise::route::Route;

use crate::support::seeded;

#[test]
fn published_links_parse_and_print_as_they_are() {
    for link in [
        "#/",
        "#/q/an-id",
        "#/q/an-id?seed=7",
        "#/practice",
        "#/review",
        "#/exam",
        "#/progress",
        "#/learn",
        "#/learn/occupancy",
        "#/learn/occupancy?at=3",
        "#/glossary",
        "#/glossary/warp",
        "#/glossary?q=warp",
        "#/labs",
        "#/settings",
        "#/about",
        "#/goal",
        "#/start/gpu",
        "#/when",
        "#/when/essentials?in=1",
        "#/cheat",
        "#/cheat/aiio",
        "#/sheet",
        "#/sheet/amd",
        "#/search?q=shared%20memory",
        "#/lab/occupancy?cc=8.6&threads=256&regs=32&smem=16384",
        "#/practice?in=warps,amd&kinds=choice,order&from=missed&length=all&mode=cram",
        "#/exam/new?blueprint=aiio&in=warps:3,amd:1&length=8&minutes=0",
    ] {
        assert!(!matches!(Route::parse(link), Route::Unknown(_)), "{link}");
        assert_eq!(Route::parse(link).to_string(), link);
    }
}

#[test]
fn links_as_people_type_them_are_understood() {
    assert_eq!(["", "#", "#/?utm=1"].map(Route::parse), [Route::Today, Route::Today, Route::Today]);
    assert_eq!(Route::parse("#learn/"), Route::Learn);
    assert_eq!(Route::parse("#/lab/coalescing?index=2*tid+1").query().get("index"), Some("2*tid+1"));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_link_prints_as_one_that_means_the_same(link in "#/(practice|exam/new|q/a|lab/b|search)\\?((in|length|minutes|seed|q|kinds)=[-+%:,0-9a-c é&]{0,12}&){0,4}") {
        let route = Route::parse(&link);
        prop_assert_eq!(Route::parse(&route.to_string()), route);
    }
}
