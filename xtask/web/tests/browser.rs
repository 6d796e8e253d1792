//! The browser driver must notice what goes wrong in a page.

use xtask_web::browser::Browser;
use xtask_web::server::Server;
use xtask_web::site::Site;

#[test]
#[ignore = "needs Chromium"]
fn it_reports_exceptions_console_errors_and_missing_files() {
    let mut site = Site::default();
    site.add_text(
        "index.html",
        "<link rel=icon href=data:,><script src=absent.js></script>
         <script>console.log('fine'); console.error('logged'); throw new Error('thrown')</script>",
    );
    let (server, browser) = (Server::start(site).unwrap(), Browser::launch().unwrap());
    let tab = browser.open(&server.url).unwrap();

    assert_eq!(
        tab.evaluate("await Promise.resolve([1, 'a'])").unwrap(),
        serde_json::json!([1, "a"])
    );
    assert!(
        tab.evaluate("nothing.here").unwrap_err().to_string().contains("nothing is not defined")
    );
    assert!(tab.evaluate("1 +").unwrap_err().to_string().contains("SyntaxError"));

    let errors = tab.take_errors();
    assert_eq!(errors.len(), 3, "{errors:?}");
    for word in ["absent.js", "logged", "thrown"] {
        assert!(errors.concat().contains(word), "no {word} in {errors:?}");
    }
}
