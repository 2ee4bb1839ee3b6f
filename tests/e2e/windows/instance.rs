use std::sync::mpsc;

use muster_app::instance::{self, Request};
use muster_tests::Sandbox;

#[test]
fn another_process_reaches_the_instance_through_a_named_pipe() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let primary = instance::claim(&sandbox.data_dir()).unwrap().unwrap();
    let (sender, requests) = mpsc::channel();
    primary.serve(move |request| sender.send(request).map_err(|error| error.to_string()));
    let address = std::fs::read_to_string(sandbox.data_dir().join("instance/address")).unwrap();
    assert!(address.starts_with(r"\\.\pipe\muster-"), "{address}");

    sandbox.muster(&["open", shop.root_str()]).expect_success();

    assert_eq!(requests.try_recv(), Ok(Request::Show { paths: vec![shop.root().into()] }));
    let shouted = sandbox.data_dir().to_str().unwrap().to_uppercase();
    assert!(instance::claim(shouted.as_ref()).unwrap().is_none());
}
