//! The operations that a client may ask for by name, in JSON. The names are a released interface, which
//! docs/protocol.md lists.

use serde::{Deserialize, Serialize};
use world::PersonId;

use super::{Engine, typing};
use crate::operations::*;

/// Makes the enum of all asks, and the code that runs one, from a table of names and operations.
macro_rules! asks {
    ($($name:literal => $module:ident::$operation:ident,)*) => {
        #[derive(Clone, Serialize, Deserialize)]
        #[serde(tag = "what")]
        pub enum Ask {
            $(#[serde(rename = $name)] $operation($module::$operation),)*
        }

        impl Ask {
            pub const NAMES: &[&str] = &[$($name),*];

            pub fn access(&self) -> Access {
                match self {
                    $(Ask::$operation(_) => <$module::$operation as Operation>::ACCESS,)*
                }
            }

            #[cfg(feature = "typescript")]
            pub fn visit_types(visitor: &mut impl AskVisitor) {
                $(visitor.visit_ask::<$module::$operation, <$module::$operation as Operation>::Output>($name);)*
            }
        }

        impl Engine {
            /// As [`Engine::perform`], with the result in JSON.
            pub fn answer(&mut self, player: PersonId, ask: Ask) -> Result<serde_json::Value, String> {
                let json = match ask {
                    $(Ask::$operation(operation) => serde_json::to_value(self.perform(player, operation)?),)*
                };
                json.map_err(|error| error.to_string())
            }
        }
    };
}

asks! {
    "complete" => typing::CompleteLine,
    "run" => typing::RunLine,
    "targets" => forms::ListTargets,
    "form" => forms::ShowForm,
    "save" => forms::SaveForm,
    "plan" => plan::ShowPlan,
    "things" => plan::ListThings,
    "create" => create::Create,
    "preview_delete" => delete::PreviewDelete,
    "delete" => delete::Delete,
    "history" => history::SearchHistory,
    "change" => history::ShowChange,
    "undo" => history::Undo,
    "redo" => history::Redo,
    "workshop" => travel::GoToWorkshop,
    "visit" => travel::VisitPlace,
    "go_to_room" => travel::GoToRoom,
    "areas" => areas::ListAreas,
    "area" => areas::ShowArea,
    "share" => areas::ShareArea,
    "close_exit" => exits::CloseUnbuiltExit,
    "start" => start::ShowStart,
    "take_start" => start::TakeStart,
    "reset" => start::ResetArea,
    "media" => media::ListMedia,
    "remove_media" => media::RemoveMedia,
    "mistakes" => areas::FindMistakes,
    "log" => script_records::ShowScriptLog,
    "data" => script_records::ShowStoredData,
    "keep_test" => walks::KeepWalk,
    "forget_test" => walks::ForgetWalk,
    "shelf" => shelf::ListShelf,
    "play" => shelf::PlayGame,
    "company" => shelf::ListCompany,
    "leave_play" => shelf::LeavePlay,
    "remix" => shelf::RemixGame,
    "try" => publishing::TryArea,
    "publish" => publishing::Publish,
    "unpublish" => publishing::Unpublish,
    "publication" => publishing::ShowPublication,
    "link" => publishing::SwitchLink,
    "plays" => play_reports::ShowPlays,
    "results" => play_reports::ListResults,
    "sound" => games::SwitchSound,
    "password" => accounts::ChangePassword,
    "accounts" => accounts::ListAccounts,
    "account" => accounts::ShowAccount,
    "add_account" => accounts::AddAccount,
    "reset_password" => accounts::ResetPassword,
    "set_privileges" => accounts::SetPrivileges,
    "rename_account" => accounts::RenameAccount,
    "remove_account" => accounts::RemoveAccount,
    "login_cards" => class_import::ListLoginCards,
    "pupils" => class_work::ListPupils,
    "played_games" => class_work::ListPlayedGames,
    "address" => class_work::ShowAddress,
    "sanctions" => moderation::ListSanctions,
    "sanction" => moderation::ImposeSanction,
    "lift_sanction" => moderation::LiftSanction,
    "kick" => moderation::Kick,
    "reports" => moderation::ListReports,
    "close_report" => moderation::CloseReport,
    "registration" => moderation::ShowRegistration,
    "set_registration" => moderation::SetRegistration,
    "invite" => moderation::Invite,
    "invitations" => moderation::ListInvitations,
    "withdraw_invitation" => moderation::WithdrawInvitation,
    "uploads" => uploads::ListUploads,
    "remove_upload" => uploads::RemoveUpload,
    "allow_upload" => uploads::AllowUpload,
    "uploading" => uploads::SwitchUploads,
    "audit" => moderation::ListAudit,
    "preview_revert" => revert::PreviewRevert,
    "revert" => revert::Revert,
    "copy" => transfer::HandOutArea,
}

/// Is shown the types of each ask, in order to write them down for the page.
#[cfg(feature = "typescript")]
pub trait AskVisitor {
    fn visit_ask<Request: ts_rs::TS + 'static, Answer: ts_rs::TS + 'static>(&mut self, name: &str);
}
